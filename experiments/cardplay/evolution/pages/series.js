/**
 * @typedef {{score: number, low: number, high: number}} Score
 * @typedef {{series: string, seed: string, games: number, nodes: number, scores: Score[]}} Run
 */

/** @type {(figure: {file: string, heading: string, svg: string}) => HTMLElement} */
function figureSection({ file, heading, svg }) {
  return ui.section(heading, ui.drawing(svg), ui.element("p.note", ui.download(file, svg)));
}

/** @returns {HTMLElement} */
function gains() {
  return ui.section(
    "What each change gains",
    ui.element("p.note", "Points of score against the fixed opponents, with 95% intervals over the runs."),
    ui.intervalPlot(data.gains, { reference: 0, format: (share) => (100 * share).toFixed(1) }),
  );
}

/** @returns {HTMLElement} */
function runs() {
  const named = (cells) => cells.slice(data.seriesCount > 1 ? 0 : 1);
  const scoreText = ({ score, low, high }) => `${ui.percent(score)} (${ui.percent(low)} to ${ui.percent(high)})`;
  const row = ({ series, seed, games, nodes, scores }) => named([series, seed, games, nodes, ...scores.map(scoreText)]);
  const headings = named(["Series", "Seed", "Games", "Nodes", ...data.opponents.map((name) => `Against ${name}`)]);
  return ui.section("The runs", ui.table(headings, data.runs.map(row)));
}

ui.fill(
  document.querySelector("main"),
  data.gains.length > 0 ? gains() : [],
  ui.element("div.columns", data.figures.map(figureSection)),
  ui.element(
    "p.note",
    "Each point is the mean score of the runs' leaders, in games that training never saw. A band is " +
      "the 95% interval of that mean or, with one run, of its games.",
  ),
  runs(),
);
