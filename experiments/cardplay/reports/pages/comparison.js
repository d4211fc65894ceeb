/* exported comparisonSections */
/** @typedef {{name: string, baseline: string, difference: ?Difference, matchups: {opponent: string, difference: ?Difference}[]}} ComparedDeck */

/**
 * What another list, or a patch, does to each deck's score.
 * @param {{of: string, decks: ComparedDeck[]}} [comparison]
 * @returns {HTMLElement[]}
 */
function comparisonSections(comparison) {
  if (!comparison) return [];
  const { of, decks } = comparison;
  const overall = decks.flatMap(({ name, difference }) => (difference ? [{ label: name, ...difference }] : []));
  return [
    ui.section(
      of === "patch" ? "What the patch does" : `In place of ${decks[0].baseline}`,
      ui.element("p.note", "The change in points of score on the same deals, with 95% intervals: against the whole field, and against each deck of it."),
      ui.intervalPlot(overall.sort((a, b) => b.value - a.value), { reference: 0, format: ui.signedPoints }),
      ui.differenceMap(
        decks.map(({ name }) => name),
        decks[0].matchups.map(({ opponent }) => opponent),
        decks.map(({ matchups }) => matchups.map(({ difference }) => difference)),
      ),
    ),
  ];
}
