/**
 * @typedef {{score: number, low: number, high: number}} Score
 * @typedef {{series: string, seed: string, games: number, nodes: number, scores: Score[]}} Run
 * @typedef {{file: string, heading: string, svg: string}} Figure
 * @typedef {{label: string, value: number, low: number, high: number}} Gain
 * @typedef {{opponents: string[], runs: Run[], seriesCount: number, gains: Gain[], figures: Figure[]}} Findings
 */

const findings = /** @type {Findings} */ (data);

/** @type {(figure: Figure) => HTMLElement} */
function figureSection({ file, heading, svg }) {
  return ui.section(heading, ui.drawing(svg), ui.element("p.note", ui.download(file, svg)));
}

/** @returns {HTMLElement} */
function gains() {
  return ui.section(
    "What each change gains",
    ui.element("p.note", "Points of score against the fixed opponents, with 95% intervals over the runs."),
    ui.intervalPlot(findings.gains, { reference: 0, format: (share) => (100 * share).toFixed(1) }),
  );
}

/** @returns {HTMLElement} */
function runs() {
  /** @type {<Cell>(cells: Cell[]) => Cell[]} */
  const named = (cells) => cells.slice(findings.seriesCount > 1 ? 0 : 1);
  /** @type {(score: Score) => string} */
  const scoreText = ({ score, low, high }) => `${ui.percent(score)} (${ui.percent(low)} to ${ui.percent(high)})`;
  /** @type {(run: Run) => Content[]} */
  const row = ({ series, seed, games, nodes, scores }) => named([series, seed, games, nodes, ...scores.map(scoreText)]);
  const headings = named(["Series", "Seed", "Games", "Nodes", ...findings.opponents.map((name) => `Against ${name}`)]);
  return ui.section("The runs", ui.table(headings, findings.runs.map(row)));
}

ui.fill(
  document.getElementsByTagName("main")[0],
  findings.gains.length > 0 ? gains() : [],
  ui.element("div.columns", findings.figures.map(figureSection)),
  ui.element(
    "p.note",
    "Each point is the mean score of the runs' leaders, in games that training never saw. A band is " +
      "the 95% interval of that mean or, with one run, of its games.",
  ),
  runs(),
);
