/**
 * `data` is the command's JSON, and also `labels`, `deck_names`, `conditions`, and the matrices
 * `agent_scores` and `deck_scores`.
 * @typedef {{games: number, score: ?number, low: number, high: number}} Score
 */

/** @type {(result: Score) => string} */
const interval = ({ low, high }) => `${ui.percent(low)} to ${ui.percent(high)}`;

/** @type {(elo: number) => string} */
const signed = (elo) => `${elo < 0 ? "−" : "+"}${Math.abs(elo).toFixed(0)}`;

/** @type {(key: string) => number} */
const total = (key) => data.pairs.reduce((sum, pair) => sum + pair[key], 0);

/** The agents' indices, the best first. */
const ranking = [...data.agents.keys()].sort((a, b) => data.agents[b].elo - data.agents[a].elo);

/**
 * Names are too long to head columns, so columns go by the rows' numbers.
 * @param {string[]} names
 * @param {Score[][]} scores
 * @param {number[]} order
 * @returns {HTMLElement}
 */
function scoreMap(names, scores, order) {
  const cells = order.map((row) => order.map((column) => scores[row][column]));
  return ui.heatMap({
    rows: order.map((index, place) => `${place + 1}. ${names[index]}`),
    columns: order.map((_, place) => `${place + 1}`),
    values: cells.map((row) => row.map(({ score }) => score)),
    intervals: cells,
    tooltip: (row, column) =>
      `${names[order[row]]} against ${names[order[column]]}: ${ui.percent(cells[row][column].score)} ` +
      `in ${ui.number(cells[row][column].games)} games (95% interval ${interval(cells[row][column])})`,
  });
}

/**
 * @param {Score[][]} scores
 * @returns {HTMLElement}
 */
function mapLegend(scores) {
  const games = scores.flat().map((cell) => cell.games);
  const played = games.filter((count) => count > 0);
  const counts = new Set([Math.min(...played), Math.max(...played)].map((count) => ui.number(count)));
  return ui.element(
    "p.note",
    played.length > 0 ? `A cell has ${[...counts].join(" to ")} games. ` : "",
    "It is grey while its 95% interval includes 50%; blue is a clear lead and orange a clear deficit. ",
    played.length < games.length ? "A dash is a pairing that played no game. " : "",
    "Tap a cell or point at it for its interval.",
  );
}

/** @returns {HTMLElement} */
function ratings() {
  const rating = (agent) => {
    const { elo, elo_low: low, elo_high: high } = data.agents[agent];
    return { label: data.labels[agent], value: elo, low, high };
  };
  return ui.section(
    "Ratings",
    ui.element("p.note", "Bradley–Terry ratings on the Elo scale, with 95% intervals."),
    ui.intervalPlot(ranking.map(rating), { reference: 0, format: signed }),
  );
}

/** @returns {HTMLElement} */
function heatMaps() {
  const agents = ui.section(
    "Agent against agent",
    ui.element("p.note", "The score of the row against the column."),
    scoreMap(data.labels, data.agent_scores, ranking),
    mapLegend(data.agent_scores),
  );
  const decks = ui.section(
    "Deck against deck",
    ui.element("p.note", "Over all agents. On the diagonal, the score of whoever moves first."),
    scoreMap(data.deck_names, data.deck_scores, [...data.deck_names.keys()]),
    mapLegend(data.deck_scores),
  );
  return ui.element("div.columns", agents, decks);
}

/** @returns {HTMLElement} */
function results() {
  const row = (pair) => [
    `${pair.a} against ${pair.b}`, ui.percent(pair.score), interval(pair),
    pair.wins, pair.losses, pair.draws, pair.forfeits,
  ];
  const headings = ["Match", "Score", "95% interval", "Wins", "Losses", "Draws", "Forfeits"];
  const reason = ({ a, b, sprt }) => ui.element("p.note", `SPRT of ${a} against ${b}: ${sprt.reason}.`);
  return ui.section(
    "Results",
    data.pairs.filter(({ sprt }) => sprt).map(reason),
    ui.table(headings, data.pairs.map(row)),
  );
}

/** @returns {HTMLElement} */
function thinkingTimes() {
  const row = (agent) => [data.labels[agent], 1000 * data.agents[agent].seconds_per_turn];
  return ui.section("Thinking time", ui.table(["Agent", "Milliseconds a turn"], ranking.map(row)));
}

/** @returns {HTMLElement[]} */
function forfeits() {
  if (data.forfeits.length === 0) return [];
  const row = ({ agent, cause, opponent, game, seed }) => [agent, cause, opponent, game, seed];
  const headings = ["Agent", "Cause", "Opponent", "Game", "Seed"];
  return [ui.section("Forfeits", ui.table(headings, data.forfeits.map(row)))];
}

document.querySelector("main").append(
  ui.figures([["Games", total("games")], ...data.conditions, ["Forfeits", total("forfeits")]]),
  ratings(),
  heatMaps(),
  results(),
  thinkingTimes(),
  ...forfeits(),
);
