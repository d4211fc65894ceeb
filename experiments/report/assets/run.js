// A block, so that these names cannot meet those of the problem's own script.
{
  const { run } = data;
  const last = run.history.at(-1);
  const unit = run.unit.charAt(0).toUpperCase() + run.unit.slice(1);

  /**
   * @param {string} heading
   * @param {Object<string, string>} labels For each column of the history to draw, its label.
   * @param {{yLabel?: string, fromZero?: boolean}} [axis]
   * @returns {HTMLElement}
   */
  function historyChart(heading, labels, axis) {
    const column = (name) => run.history.map((row) => row[name]);
    const series = Object.entries(labels).map(([name, label]) => ({ label, values: column(name) }));
    const chart = ui.lineChart({ x: column("generation"), xLabel: "generation", series, ...axis });
    return ui.section(heading, chart);
  }

  /**
   * A genome, marked from the first to the last place where it differs from its parent.
   * @param {string} genome
   * @param {string} parent
   * @returns {HTMLElement}
   */
  function withChangeMarked(genome, parent) {
    // Numbers and lower-case names stay whole; anything else is compared letter by letter.
    const tokens = (text) => text.match(/[a-z\d_.]+|[^]/gu) ?? [];
    const [now, before] = [tokens(genome), tokens(parent)];
    const shortest = Math.min(now.length, before.length);
    let head = 0;
    let tail = 0;
    while (head < shortest && now[head] === before[head]) ++head;
    while (head + tail < shortest && now.at(-1 - tail) === before.at(-1 - tail)) ++tail;
    const text = (from, to) => now.slice(from, to).join("");
    const end = now.length - tail;
    return ui.element("code", text(0, head), ui.element("mark", text(head, end)), text(end));
  }

  /** @returns {HTMLElement[]} */
  function ancestry() {
    const rows = run.ancestry.map(({ generation, origin, fitness, genome }, at) => [
      generation,
      origin || "first population",
      fitness,
      withChangeMarked(genome, run.ancestry[at - 1]?.genome ?? genome),
    ]);
    const thinned = rows.length < run.ancestors ? ` ${rows.length} of ${run.ancestors} are shown.` : "";
    return [
      ui.element("p.note", `The best and its line of parents, with each change marked.${thinned}`),
      ui.table(["Born", "Made by", "Fitness", "Genome"], rows.reverse()),
    ];
  }

  const figures = [
    ...run.figures,
    ["Best fitness", run.fitness],
    ["Generations", last.generation],
    [unit, run.played],
    [`${unit} saved`, ui.percent(last.saved / (last.played + last.saved))],
  ];
  const sizeVaries = run.history.some(({ meanSize }) => meanSize !== last.bestSize);
  const sizeAxis = { yLabel: run.sizeUnit, fromZero: true };
  const charts = [
    historyChart("Fitness", { bestFitness: "best", meanFitness: "mean" }),
    sizeVaries && historyChart("Size", { bestSize: "best", meanSize: "mean" }, sizeAxis),
    historyChart("Diversity", { diversity: "diversity" }, { yLabel: "% distinct", fromZero: true }),
    historyChart(`${unit} so far`, { played: "spent", saved: "saved" }, { fromZero: true }),
  ].filter(Boolean);
  const drawing = "drawing" in run ? ui.drawing(run.drawing) : null;

  ui.fill("run-figures", ui.figures(figures));
  ui.fill("run-charts", charts).classList.toggle("thirds", charts.length === 3);
  ui.fill("run-best", ui.element("h2", "The best"), ui.element("pre", run.best), drawing);
  ui.fill("run-ancestry", ui.element("h2", "Ancestry"), ancestry());
  ui.fill("run-settings", ui.table(["Setting", "Value"], Object.entries(run.settings)));
}
