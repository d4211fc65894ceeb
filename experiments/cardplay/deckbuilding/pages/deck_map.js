/**
 * @typedef {{games: number, score: number, low: number, high: number}} DeckScore
 * @typedef {DeckScore & {matchups: (DeckScore & {opponent: string})[], from?: {name: string}, gain?: Difference}} Verdict
 * @typedef {DeckScore & {cell: number[], turns: number, hand_size: number, list: string}} Style
 * @typedef {{low: number, high: number, cells: number}} Axis
 * @typedef {Verdict & {agent: string, opponent: string, list: string, removed?: string[], added?: string[],
 *   search: ?(Verdict & {confirms: boolean}), games_played: number, qd_score: number, axes: Axis[],
 *   map: Style[], history: {x: number, y: number}[]}} Built
 */
const built = /** @type {Built} */ (data);

/** @type {(result: DeckScore) => string} */
const intervalText = ({ low, high, games }) => `${ui.percent(low)} to ${ui.percent(high)} in ${ui.number(games)} games`;

/** @returns {HTMLElement} */
function headline() {
  /** @type {[string, Content, Content?][]} */
  const tiles = [];
  /** @type {(label: string, verdict: Verdict) => void} */
  const add = (label, verdict) => {
    tiles.push([label, ui.percent(verdict.score), intervalText(verdict)]);
    if (!verdict.gain) return;
    const [value, low, high] = [verdict.gain.value, verdict.gain.low, verdict.gain.high].map(ui.signedPoints);
    tiles.push([`Beside ${verdict.from?.name}`, value, `${low} to ${high} points`]);
  };
  add("Score on fresh seeds", built);
  if (built.search) add(built.search.confirms ? "Confirmed by a search" : "Not confirmed by a search", built.search);
  tiles.push(["QD-score", built.qd_score, `${built.map.length} styles`], ["Games played", built.games_played]);
  return ui.figures(tiles);
}

/** @returns {HTMLElement} */
function chosenDeck() {
  const played = built.matchups.filter(({ games }) => games > 0);
  const rows = played.map(({ opponent, score, low, high }) => ({ label: opponent, value: score, low, high }));
  const swaps = built.removed?.length ? [`Out: ${built.removed.join(", ")}`, `In: ${built.added?.join(", ")}`] : [];
  return ui.element(
    "div.columns",
    ui.section(
      "The deck",
      ui.element("p.note", "Copy this, and the game offers to make the deck. ", ui.download("deck.txt", built.list)),
      swaps.map((line) => ui.element("p", line)),
      ui.element("pre", built.list),
    ),
    ui.element(
      "div.stack",
      ui.section(
        "Against the field",
        ui.element("p.note", `Played by ${built.agent}, against decks played by ${built.opponent}, with 95% intervals.`),
        ui.intervalPlot(rows.sort((a, b) => b.value - a.value), { reference: 0.5, format: ui.percent }),
      ),
      ui.section(
        "The evolution",
        ui.lineChart({ series: [{ label: "Mean of the elites", points: built.history }], xLabel: "generation", yLabel: "score (%)" }),
      ),
    ),
  );
}

/**
 * The part of an axis that has decks, widened to the nearest ticks.
 * @param {number} index
 * @returns {{first: number, cells: number, ticks: string[]}}
 */
function usedPart(index) {
  const { low, high, cells } = built.axes[index];
  const step = 4;
  const places = built.map.map(({ cell }) => cell[index]);
  const first = step * Math.floor(Math.min(...places) / step);
  const steps = Math.ceil((Math.max(...places) + 1 - first) / step);
  const ticks = Array.from({ length: steps + 1 }, (_, at) => ui.number(low + ((high - low) * (first + step * at)) / cells));
  return { first, cells: step * steps, ticks };
}

/** @returns {HTMLElement} */
function styleMap() {
  const [across, up] = [usedPart(0), usedPart(1)];
  const scores = built.map.map(({ score }) => score);
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  /** @type {(share: number) => string} */
  const shade = (share) => `rgb(47 126 216 / ${0.08 + 0.92 * share ** 2})`;
  /** @type {(style: Style) => string} */
  const summary = (style) =>
    `${ui.percent(style.score)} (${intervalText(style)}). ` +
    `Its games last ${style.turns.toFixed(1)} turns, and it holds ${style.hand_size.toFixed(1)} cards.`;
  const detail = ui.element("div");
  const buttons = built.map.map((style, index) => {
    const button = ui.explain(ui.element("button"), summary(style));
    button.ariaLabel = ui.percent(style.score);
    button.style.gridArea = `${up.first + up.cells - style.cell[1]} / ${style.cell[0] - across.first + 1}`;
    button.style.background = shade(most > least ? (style.score - least) / (most - least) : 1);
    button.addEventListener("click", () => choose(index));
    return button;
  });
  /** @type {(index: number) => void} */
  const choose = (index) => {
    buttons.forEach((button, at) => (button.ariaPressed = String(at === index)));
    ui.fill(detail, ui.element("p", summary(built.map[index])), ui.element("pre", built.map[index].list));
  };
  choose(scores.indexOf(most));

  const grid = ui.element("div.cells", buttons);
  grid.style.gridTemplate = `repeat(${up.cells}, 1fr) / repeat(${across.cells}, 1fr)`;
  const legend = ui.element("span.legend");
  legend.style.background = `linear-gradient(90deg, ${[0, 0.25, 0.5, 0.75, 1].map(shade).join(", ")})`;
  const map = ui.element(
    "div.deck-map.note",
    ui.element("div.title.upright", "Cards in hand at the end of a turn"),
    ui.element("div.ticks.upright", up.ticks.map((tick) => ui.element("span", tick))),
    grid,
    ui.element("div.ticks", across.ticks.map((tick) => ui.element("span", tick))),
    ui.element("div.title", "The deck's own turns in a game"),
    ui.element("div.controls", ui.percent(least, 0), legend, ui.percent(most, 0)),
  );
  return ui.section(
    "Styles of deck",
    ui.element(
      "p.note",
      "Each square is the best deck that was found of its speed and hand size. Choose one to see its list. " +
        "The scores are from a few fresh games each, so the very highest owe something to luck.",
    ),
    ui.element("div.columns", ui.element("div", map), detail),
  );
}

document.querySelector("main")?.append(headline(), styleMap(), chosenDeck());
