/* exported adviceSections */
/**
 * @typedef {{play: ?Difference, coin: ?Difference}} Keeping
 * @typedef {Keeping & {against: (Keeping & {opponent: string})[]}} Mulligan
 * @typedef {{name: string, cost: number, first_played: number[], mulligan: ?Mulligan}} AdvisedCard
 */

/** @type {(deck: string, cards: AdvisedCard[]) => HTMLElement} */
function timingSection(deck, cards) {
  const lastTurn = 12;
  const turns = Array.from({ length: lastTurn }, (_, at) => at + 1);
  /** @type {(counts: number[]) => number} */
  const sum = (counts) => counts.reduce((total, count) => total + count, 0);
  const games = cards.map((card) => turns.map((turn) => sum(card.first_played.slice(turn - 1, turn < lastTurn ? turn : undefined))));
  return ui.section(
    `When ${deck} plays its cards`,
    ui.element("p.note", "Of the games in which a card was played, the share in which that first happened on each of the deck's own turns."),
    ui.heatMap({
      rows: cards.map(({ cost, name }) => `(${cost}) ${name}`),
      columns: turns.map((turn) => (turn < lastTurn ? `${turn}` : `${turn}+`)),
      values: games.map((row) => row.map((count) => (count > 0 ? count / sum(row) : null))),
      middle: 0,
      tooltip: (row, column) => `${cards[row].name}: ${ui.number(games[row][column])} of ${ui.number(sum(games[row]))} games`,
    }),
  );
}

/** @type {(deck: string, cards: {label: string, mulligan: Mulligan}[]) => HTMLElement} */
function mulliganSection(deck, cards) {
  const seats = /** @type {const} */ ([["play", "On the play"], ["coin", "With the Coin"]]);
  const buttons = seats.map(([, label]) => ui.element("button", label));
  const guide = ui.element("div");
  /** @type {(index: number) => void} */
  const choose = (index) => {
    const [seat] = seats[index];
    buttons.forEach((button, at) => (button.ariaPressed = String(at === index)));
    const columns = ["All", ...cards[0].mulligan.against.map(({ opponent }) => opponent)];
    const cells = cards.map(({ mulligan }) => [mulligan, ...mulligan.against].map((keeping) => keeping[seat]));
    ui.fill(guide, ui.differenceMap(cards.map(({ label }) => label), columns, cells));
  };
  buttons.forEach((button, at) => button.addEventListener("click", () => choose(at)));
  choose(0);
  return ui.section(
    `The mulligan of ${deck}`,
    ui.element(
      "p.note",
      "The points of score gained by keeping a card rather than replacing it. Keep the blue and replace the orange. " +
        "Grey means that the 95% interval spans zero: go by the first column then. Point at a cell for its interval.",
    ),
    ui.element("p.controls", buttons),
    guide,
  );
}

/**
 * When a deck plays each card, and which it should keep.
 * @param {{name: string, cards: AdvisedCard[]}} deck
 * @returns {HTMLElement[]}
 */
function adviceSections(deck) {
  const cards = [...deck.cards].sort((a, b) => a.cost - b.cost || (a.name < b.name ? -1 : 1));
  const guided = cards.flatMap(({ cost, name, mulligan }) => (mulligan ? [{ label: `(${cost}) ${name}`, mulligan }] : []));
  return [timingSection(deck.name, cards), ...(guided.length > 0 ? [mulliganSection(deck.name, guided)] : [])];
}
