/**
 * @typedef {{games: number, score: ?number, low: number, high: number}} Score
 * @typedef {{value: number, low: number, high: number}} Estimate
 * @typedef {{name: string, copies: number, impact: ?Estimate, played: ?number, drawn: Score}} Card
 * @typedef {Score & {name: string, forfeits: number, impact_forfeits: number, first_forfeit?: string,
 *   limit_draws: Object<string, number>, matchups: (Score & {opponent: string})[], cards: Card[],
 *   search?: Score & {disagrees: boolean}}} Deck
 */

/** @type {(result: Score) => string} */
const scoreText = ({ games, score, low, high }) =>
  games === 0 ? "–" : `${ui.percent(score)} (${ui.percent(low)} to ${ui.percent(high)})`;

/** @type {(label: string, result: Score) => Estimate & {label: string}} */
const labelled = (label, { score, low, high }) => ({ label, value: score ?? 0.5, low, high });

/** @type {(decks: Deck[]) => HTMLElement} */
function matrix(decks) {
  const total = (at) => decks.reduce((sum, deck) => sum + deck.matchups[at].score, 0);
  const order = [...decks[0].matchups.keys()].sort((a, b) => total(b) - total(a));
  const cells = decks.map((deck) => [...order.map((at) => deck.matchups[at]), deck]);
  // A space lets a name such as ZooDiscardWarlock wrap.
  const wrappable = ({ opponent }) => opponent.replace(/([a-z])([A-Z])/g, "$1 $2");
  return ui.section(
    "Deck against deck",
    ui.element(
      "p.note",
      `The score of the deck on the left, played by ${data.agent}, against decks played by ${data.opponent}. ` +
        "The 95% intervals are for these pilots; others may do better or worse with a deck.",
    ),
    ui.heatMap({
      rows: decks.map(({ name }) => name),
      columns: [...order.map((at) => wrappable(decks[0].matchups[at])), "All"],
      values: cells.map((row) => row.map(({ score }) => score)),
      intervals: cells,
      tooltip: (row, column) => scoreText(cells[row][column]),
    }),
  );
}

/** @type {(search: Score & {disagrees: boolean}) => HTMLElement} */
function secondOpinion(search) {
  const score = `With a small search on both sides, the deck scores ${scoreText(search)} in ${ui.number(search.games)} games`;
  return search.disagrees
    ? ui.element("p.bad", `${score}. The two disagree: the deck's strength depends on how well it is played.`)
    : ui.element("p.note", `${score}, which agrees.`);
}

/** @type {(deck: Deck) => HTMLElement} */
function opponents(deck) {
  const rows = deck.matchups.map((matchup) => labelled(matchup.opponent, matchup));
  rows.sort((a, b) => b.value - a.value);
  const forfeits =
    `${deck.forfeits} forfeited games are left out, and ${deck.impact_forfeits} with a filler; ` +
    `the first had ${deck.first_forfeit}`;
  return ui.section(
    `${deck.name}: ${scoreText(deck)} in ${ui.number(deck.games)} games`,
    deck.search ? secondOpinion(deck.search) : null,
    deck.first_forfeit ? ui.element("p.bad", forfeits) : null,
    ...Object.entries(deck.limit_draws).map(([limit, games]) =>
      ui.element("p.note", `${games} of the games ended at ${limit}, and score as draws.`),
    ),
    ui.intervalPlot(rows, { reference: 0.5, format: ui.percent }),
  );
}

/** @type {(deck: Deck) => HTMLElement} */
function cards(deck) {
  const label = ({ copies, name }) => `${copies}× ${name}`;
  const impacts = deck.cards.filter(({ impact }) => impact).map((card) => ({ label: label(card), ...card.impact }));
  const playedText = (played) => (played === null ? "–" : ui.percent(played));
  const row = (card) => [label(card), card.drawn.games, playedText(card.played)];
  const warning = ({ name, drawn }) =>
    ui.element("p.bad", `${name} was never played, though drawn in ${ui.number(drawn.games)} games: these figures do not show what it does.`);
  return ui.section(
    `The cards of ${deck.name}`,
    deck.cards.filter(({ played }) => played === 0).map(warning),
    impacts.length === 0 ? null : ui.element(
      "p.note",
      `Impact: the points of score that the deck loses in the same games when a plain ${data.filler} ` +
        "replaces each copy of the card, with 95% intervals. The last card is the first to take out.",
    ),
    ui.intervalPlot(impacts, { reference: 0, format: ui.signedPoints }),
    ui.table(["Card", "Games drawn", "Played once drawn"], deck.cards.map(row)),
  );
}

document
  .querySelector("main")
  .append(
    ...comparisonSections(data.comparison),
    matrix(data.decks),
    ...data.decks.flatMap((deck) => [opponents(deck), cards(deck), ...adviceSections(deck)]),
  );
