/**
 * @typedef {{games: number, score: ?number, low: number, high: number}} Score
 * @typedef {{value: number, low: number, high: number}} Estimate
 * @typedef {{name: string, copies: number, drawn: Score, not_drawn: Score, gain: ?Estimate}} Card
 * @typedef {Score & {name: string, forfeits: number, first_forfeit?: string,
 *   matchups: (Score & {opponent: string})[], cards: Card[]}} Deck
 */

/** @type {(result: Score) => string} */
const scoreText = ({ games, score, low, high }) =>
  games === 0 ? "–" : `${ui.percent(score)} (${ui.percent(low)} to ${ui.percent(high)})`;

/** @type {(share: number) => string} */
const signedPoints = (share) => `${share < 0 ? "−" : "+"}${Math.abs(100 * share).toFixed(1)}`;

/** @type {(label: string, result: Score) => Estimate & {label: string}} */
const labelled = (label, { score, low, high }) => ({ label, value: score ?? 0.5, low, high });

/** @type {(decks: Deck[]) => HTMLElement} */
function matrix(decks) {
  const cells = decks.map((deck) => [...deck.matchups, deck]);
  // A space lets a name such as ZooDiscardWarlock wrap.
  const wrappable = ({ opponent }) => opponent.replace(/([a-z])([A-Z])/g, "$1 $2");
  return ui.section(
    "Deck against deck",
    ui.element("p.note", `The score of the deck on the left, with ${data.agent} playing both sides.`),
    ui.heatMap({
      rows: decks.map(({ name }) => name),
      columns: [...decks[0].matchups.map(wrappable), "All"],
      values: cells.map((row) => row.map(({ score }) => score)),
      tooltip: (row, column) => scoreText(cells[row][column]),
    }),
  );
}

/** @type {(deck: Deck) => HTMLElement} */
function opponents(deck) {
  const rows = deck.matchups.map((matchup) => labelled(matchup.opponent, matchup));
  const forfeits = `${deck.forfeits} forfeited games are left out; the first had ${deck.first_forfeit}`;
  return ui.section(
    `${deck.name}: ${scoreText(deck)} in ${ui.number(deck.games)} games`,
    deck.forfeits > 0 ? ui.element("p.bad", forfeits) : null,
    ui.intervalPlot(rows, { reference: 0.5, format: ui.percent }),
  );
}

/** @type {(deck: Deck) => HTMLElement} */
function cards(deck) {
  const label = ({ copies, name }) => `${copies}× ${name}`;
  const gains = deck.cards.filter(({ gain }) => gain).map((card) => ({ label: label(card), ...card.gain }));
  const row = (card) =>
    [label(card), scoreText(card.drawn), card.drawn.games, scoreText(card.not_drawn), card.not_drawn.games];
  return ui.section(
    `The cards of ${deck.name}`,
    ui.element(
      "p.note",
      "Points of score gained in games where the card was drawn, with 95% intervals. Long games " +
        "draw more of every card, so compare the cards with each other rather than with zero.",
    ),
    ui.intervalPlot(gains, { reference: 0, format: signedPoints }),
    ui.table(["Card", "When drawn", "Games", "When not", "Games"], deck.cards.map(row)),
  );
}

document
  .querySelector("main")
  .append(matrix(data.decks), ...data.decks.flatMap((deck) => [opponents(deck), cards(deck)]));
