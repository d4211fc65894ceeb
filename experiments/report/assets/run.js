// A block, so that these names cannot meet those of the problem's own script.
{
  const { run } = data;
  const last = run.history.at(-1);
  const unit = run.unit.charAt(0).toUpperCase() + run.unit.slice(1);

  /**
   * @typedef {{generation: number, score: number, low: number, high: number}} Point
   * @typedef {{opponent: string, games: number, points: Point[]}} Benchmark
   * @typedef {{generation: number, origin: string, fitness: number, genome: string,
   *   terms?: Object<string, number>}} Ancestor
   */

  /** @type {(point: Point) => string} */
  const interval = ({ low, high }) => `${ui.percent(low, 0)} to ${ui.percent(high, 0)}`;

  /** @type {(share: number) => string} */
  const signedPoints = (share) => ui.plainZero(`${share < 0 ? "−" : "+"}${Math.abs(100 * share).toFixed(0)}`);

  /**
   * The result less the first leader, with Newcombe's interval for a difference.
   * @param {Benchmark} benchmark
   * @returns {{gain: number, low: number, high: number}}
   */
  function gainOf({ points }) {
    const [from, to] = [points[0], points.at(-1)];
    const gain = to.score - from.score;
    const low = gain - Math.hypot(to.score - to.low, from.high - from.score);
    return { gain, low, high: gain + Math.hypot(to.high - to.score, from.score - from.low) };
  }

  /** @returns {HTMLElement} */
  function verdict() {
    const gains = run.benchmarks.map(gainOf);
    const [rose, fell] = [gains.some(({ low }) => low > 0), gains.some(({ high }) => high < 0)];
    if (rose && fell) return ui.element("h2.verdict", "The run improved against some opponents, and got worse against others.");
    if (rose) return ui.element("h2.verdict.good", "The run improved.");
    if (fell) return ui.element("h2.verdict.bad", "The run got worse.");
    return ui.element("h2.verdict", "These games do not show that the run improved.");
  }

  /**
   * @param {Benchmark} benchmark
   * @returns {string}
   */
  function progressSentence(benchmark) {
    const { opponent, points } = benchmark;
    const [from, to] = [points[0], points.at(-1)].map(({ score }) => ui.percent(score, 0));
    if (points.length === 1) return `Against ${opponent}, the result scores ${to}. `;
    const { low, high } = gainOf(benchmark);
    const [verb, doubt] = low > 0 ? ["rose", ""] : high < 0 ? ["fell", ""] : ["went", ", which may be chance"];
    return `Against ${opponent}, the score ${verb} from ${from} to ${to}${doubt}. `;
  }

  /** @returns {HTMLElement[]} */
  function progress() {
    const inPercent = ({ generation, score, low, high }) =>
      ({ x: generation, y: 100 * score, low: 100 * low, high: 100 * high });
    // The result takes the place of its generation's leader, which stays in the table.
    const series = run.benchmarks.map(({ opponent, points }) => ({
      label: `against ${opponent}`,
      points: points.filter(({ generation }, at) => generation !== points[at + 1]?.generation).map(inPercent),
    }));
    const tile = (benchmark) => {
      const { opponent, games, points } = benchmark;
      const { gain, low, high } = gainOf(benchmark);
      const change = `${signedPoints(gain)} points (${signedPoints(low)} to ${signedPoints(high)})`;
      return [
        `The result against ${opponent}`,
        ui.percent(points.at(-1).score, 0),
        `${interval(points.at(-1))} in ${ui.number(games)} games` +
          (points.length > 1 ? `; ${change} since generation ${points[0].generation}` : ""),
      ];
    };
    const rows = run.benchmarks.flatMap(({ opponent, games, points }) =>
      points.map((point, at) => {
        const player = at + 1 === points.length ? "The result" : `Generation ${point.generation}`;
        return [`${player} against ${opponent}`, ui.percent(point.score, 0), interval(point), games];
      }),
    );
    return [
      verdict(),
      ui.element("p", run.benchmarks.map(progressSentence)),
      ui.element(
        "div.progress",
        ui.lineChart({ series, xLabel: "generation", yLabel: "score against a fixed opponent (%)" }),
        ui.figures(run.benchmarks.map(tile)),
      ),
      ui.element(
        "p.note",
        "Each point is a generation's leader in games that training never saw, and the last is the " +
          "saved result. Bands and ranges are 95% intervals.",
      ),
      ui.element(
        "details",
        ui.element("summary.note", "The points as a table"),
        ui.table(["Match", "Score", "95% interval", "Games"], rows),
      ),
    ];
  }

  /**
   * @param {string} heading
   * @param {Object<string, string>} labels For each column of the history to draw, its label.
   * @param {{yLabel: string, fromZero?: boolean, note?: string, result?: number}} options
   * @returns {HTMLElement}
   */
  function historyChart(heading, labels, { note, result, ...axis }) {
    const column = (name) => run.history.map((row) => ({ x: row.generation, y: row[name] }));
    const series = Object.entries(labels).map(([name, label]) => ({ label, points: column(name) }));
    if (result !== undefined) series.push({ label: "the result", points: [{ x: last.generation, y: result }] });
    const chart = ui.lineChart({ xLabel: "generation", series, ...axis });
    return ui.section(heading, chart, note ? ui.element("p.note", note) : null);
  }

  /**
   * A genome, marked where it differs from its parent or, if their lengths differ, from the first
   * such place to the last.
   * @param {string} genome
   * @param {string} parent
   * @returns {HTMLElement}
   */
  function withChangeMarked(genome, parent) {
    // Numbers and lower-case names stay whole; anything else is compared letter by letter.
    const tokens = (text) => text.match(/[a-z\d_.]+|[^]/gu) ?? [];
    const [now, before] = [tokens(genome), tokens(parent)];
    if (now.length === before.length) {
      const marked = now.map((token, at) => (token === before[at] ? token : ui.element("mark", token)));
      const code = ui.element("code", marked);
      code.normalize();
      return code;
    }
    const shortest = Math.min(now.length, before.length);
    let head = 0;
    let tail = 0;
    while (head < shortest && now[head] === before[head]) ++head;
    while (head + tail < shortest && now.at(-1 - tail) === before.at(-1 - tail)) ++tail;
    const text = (from, to) => now.slice(from, to).join("");
    const end = now.length - tail;
    return ui.element("code", text(0, head), ui.element("mark", text(head, end)), text(end));
  }

  /**
   * @param {Ancestor} child
   * @param {Ancestor} parent
   * @returns {HTMLElement[]}
   */
  function termChanges(child, parent) {
    const SHOWN = 4;
    const [now, before] = [child, parent].map(({ terms }) => new Map(Object.entries(terms)));
    const onlyIn = (ours, theirs) =>
      [...ours].filter(([term]) => !theirs.has(term)).map(([term, weight]) => `${ui.number(weight)} × ${term}`);
    const shift = (term) =>
      Math.abs(now.get(term) - before.get(term)) / (Math.abs(now.get(term)) + Math.abs(before.get(term)));
    const reweighted = [...now.keys()]
      .filter((term) => before.has(term) && shift(term) > 0)
      .sort((a, b) => shift(b) - shift(a))
      .map((term) => `${term} ${ui.number(before.get(term))} → ${ui.number(now.get(term))}`);
    const line = (kind, label, terms) =>
      terms.length === 0
        ? []
        : [ui.element(`div.terms.${kind}`, ui.element("span.note", label), terms.map((term) => ui.element("code", term)))];
    const lines = [
      ...line("added", "Added", onlyIn(now, before)),
      ...line("dropped", "Dropped", onlyIn(before, now)),
      ...line("reweighted", "Reweighted", reweighted.slice(0, SHOWN)),
    ];
    const rest = reweighted.slice(SHOWN);
    const summary = rest.length > 0 ? `${rest.length} more reweighted, and the formula` : "The formula";
    return [
      ...(lines.length > 0 ? lines : [ui.element("div.note", "The same terms, with the same weights.")]),
      ui.element("details", ui.element("summary", summary), line("reweighted", "Reweighted", rest), ui.element("pre", child.genome)),
    ];
  }

  /** @returns {HTMLElement[]} */
  function ancestry() {
    const SHOWN = 15;
    const entry = (child, at) => {
      const parent = run.ancestry[at - 1];
      const about = `${child.origin || "first population"}; fitness ${ui.number(child.fitness)}`;
      return ui.element(
        "div.ancestor",
        ui.element("div", ui.element("b", `Generation ${child.generation}`), ui.element("div.note", about)),
        ui.element(
          "div",
          child.terms && parent ? termChanges(child, parent) : withChangeMarked(child.genome, (parent ?? child).genome),
        ),
      );
    };
    const entries = run.ancestry.map(entry).reverse();
    const earlier = entries.splice(SHOWN);
    const count = run.ancestry.length < run.ancestors ? `${run.ancestry.length} of ${run.ancestors}` : run.ancestors;
    return [
      ui.element("p.note", `The result and its line of parents, ${count} in all. Each is compared with the one below it.`),
      ...entries,
      earlier.length > 0 ? ui.element("details", ui.element("summary", `${earlier.length} earlier`), earlier) : null,
    ];
  }

  const { isRemeasured } = run;
  const figures = [
    ...run.figures,
    ["Generations", last.generation],
    ["Fitness of the result", run.fitness, isRemeasured ? `${run.fitnessLabel} on fresh ${run.unit}` : null],
    [`${unit} spent`, last.played, run.playedAfter > 0 ? `${ui.number(run.playedAfter)} after the last generation` : null],
    [`${unit} saved`, last.saved, `${ui.percent(last.saved / (last.played + last.saved))} of those spent or saved`],
  ];
  const sizeVaries = run.history.some(({ meanSize }) => meanSize !== last.bestSize);
  const charts = [
    historyChart(run.benchmarks.length > 0 ? "Fitness in training" : "Fitness", { bestFitness: "best", meanFitness: "mean" }, {
      yLabel: run.fitnessLabel,
      result: run.fitness,
      note: run.fitnessNote + (isRemeasured ? ` The result was measured again, on fresh ${run.unit}.` : ""),
    }),
    sizeVaries && historyChart("Size", { bestSize: "best", meanSize: "mean" }, { yLabel: run.sizeUnit, fromZero: true }),
    historyChart("Diversity", { diversity: "distinct individuals" }, {
      yLabel: "% of the population",
      fromZero: true,
      note: "Individuals that are equal, or behave alike, count once.",
    }),
    historyChart(`${unit} so far`, { played: "spent", saved: "saved" }, {
      yLabel: run.unit,
      fromZero: true,
      note:
        `Saved are the ${run.unit} that testing every individual in full would have added.` +
        (run.playedAfter > 0 ? " The last point includes those that then chose and measured the result." : ""),
    }),
  ].filter(Boolean);
  const drawing = "drawing" in run ? ui.drawing(run.drawing) : null;

  if (run.benchmarks.length > 0) ui.fill("run-progress", progress()).hidden = false;
  ui.fill("run-figures", ui.figures(figures));
  ui.fill("run-charts", charts).classList.toggle("thirds", charts.length === 3);
  ui.fill("run-best", ui.element("h2", "The result"), ui.element("pre", run.best), drawing);
  ui.fill("run-ancestry", ui.element("h2", "Ancestry"), ancestry());
  ui.fill("run-settings", ui.table(["Setting", "Value"], Object.entries(run.settings)));
}
