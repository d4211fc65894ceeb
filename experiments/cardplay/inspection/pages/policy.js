/**
 * @typedef {{name: string, meaning: string, push: string, slope: number, typical: number,
 *   choices_changed: number, loss?: number, low?: number, high?: number}} Feature
 * @typedef {{expression: string, weight: number, sentence: string, class_weights: Object<string, number>,
 *   choices_changed: number, example: ?{position: string, move: string, move_without: string},
 *   loss?: number, low?: number, high?: number}} Rule
 * @typedef {{name: string, share: number, turns: number}} Habit
 * @typedef {{policy: string, expression: string, simplified: string, nodes: number, depth: number,
 *   simplified_nodes: number, features: Feature[], drawing: string, rules: Rule[], held_back: Habit[],
 *   played_at_once: Habit[], killed_first: Habit[], front: Member[], frontFigure: string, latex: string,
 *   python: string, definitions: Object<string, string>}} Profile
 */

/**
 * @param {string} push Such as "mostly wants more".
 * @returns {string} Its class in policy.css.
 */
function directionOf(push) {
  return push.match(/more|less/)?.[0] ?? "neither";
}

/**
 * @param {string} push
 * @returns {HTMLElement}
 */
function pushTag(push) {
  return ui.element(`span.push.${directionOf(push)}`, push);
}

/**
 * A feature in a player's words, with the name that formulas use as small print.
 * @param {{name: string, meaning: string}} feature
 * @returns {HTMLElement}
 */
function featureLabel({ name, meaning }) {
  const words = meaning.replace(/^the /, "");
  return ui.element("div.feature", words.charAt(0).toUpperCase() + words.slice(1), " ", ui.element("code", name));
}

/**
 * The sentence, which opens to show the term, an example and the weights by class.
 * @param {Rule} rule
 * @returns {HTMLElement}
 */
function ruleLabel({ sentence, expression, weight, class_weights, choices_changed, example }) {
  const classes = Object.entries(class_weights).map(([name, own]) => `${name} ${ui.number(own)}`);
  return ui.element(
    "details.rule",
    ui.element("summary", sentence),
    ui.element("p", ui.element("code", `${ui.number(weight)} × ${expression}`), ` changes ${ui.percent(choices_changed)} of its moves.`),
    example && ui.element("p.note", example.position),
    example && ui.element("p", ui.element("strong", "With it: "), example.move, ui.element("br"), ui.element("strong", "Without: "), example.move_without),
    classes.length > 0 ? ui.element("p.note", `Its weight by class: ${classes.join(", ")}.`) : null,
  );
}

/**
 * @param {Rule[]} rules
 * @returns {HTMLElement}
 */
function rulesSection(rules) {
  const labels = rules.map(ruleLabel);
  labels[0].open = true;
  const worth = ` Its worth is how many points below 50% the policy scores against itself without it: ${ui.number(data.games)} games each, with 95% intervals.`;
  const estimates = rules.map((rule, at) => ({ ...rule, label: labels[at], value: rule.loss }));
  const list = (some) =>
    data.games > 0
      ? ui.intervalPlot(some, { reference: 0, format: (share) => (100 * share).toFixed(1) })
      : ui.element("div", some.map(({ label }) => label));
  const SHOWN = 12;
  const rest = estimates.splice(SHOWN);
  return ui.section(
    "Its rules",
    ui.element("p.note", "Open a rule to see a real position in which it changes the move.", data.games > 0 ? worth : null),
    list(estimates),
    rest.length > 0 ? ui.element("details", ui.element("summary.note", `${rest.length} more rules`), list(rest)) : null,
  );
}

/**
 * @param {Profile} profile
 * @returns {HTMLElement}
 */
function habits({ held_back, played_at_once, killed_first }) {
  const list = (heading, note, cards, done) =>
    ui.section(
      heading,
      ui.element("p.note", note),
      cards.length > 0
        ? ui.table(["Card", done, "Turns"], cards.map(({ name, share, turns }) => [name, ui.percent(share, 0), turns]))
        : "None stands out.",
    );
  const playable = "Of the turns in which it could play the card.";
  return ui.element(
    "div.habits",
    list("What it holds back", playable, held_back, "Played"),
    list("What it plays at once", playable, played_at_once, "Played"),
    list("What it kills first", "Of the turns in which it killed some, but not all.", killed_first, "Killed"),
  );
}

/**
 * @param {Feature[]} features
 * @returns {HTMLElement}
 */
function losses(features) {
  const estimates = features.map((feature) => ({ ...feature, label: featureLabel(feature), value: feature.loss }));
  return ui.section(
    "The features that matter most to it",
    ui.element(
      "p.note",
      "How many points below 50% the policy scores against itself when it is blind to one feature, ",
      `which is held at its typical value: ${ui.number(data.games)} games each, with 95% intervals.`,
    ),
    ui.intervalPlot(estimates, { reference: 0, format: (share) => (100 * share).toFixed(1) }),
  );
}

/**
 * @param {Feature[]} features
 * @returns {HTMLElement}
 */
function pushes(features) {
  const rows = features.map((feature) => [
    featureLabel(feature),
    pushTag(feature.push),
    feature.slope,
    feature.typical,
    ui.percent(feature.choices_changed),
  ]);
  return ui.section(
    "Which way each feature pushes",
    ui.element(
      "p.note",
      "The slope is what one more of the feature adds to a position's score. Changes is the share ",
      `of ${ui.number(data.decisions)} real decisions that go otherwise without the feature.`,
    ),
    ui.table(["Feature", "The policy", "Slope", "Typical", "Changes"], rows),
  );
}

/**
 * The simplified tree, with each feature in the colour of its push.
 * @param {Profile} profile
 * @returns {HTMLElement}
 */
function tree({ drawing, features }) {
  const picture = ui.drawing(drawing);
  for (const title of picture.querySelectorAll("title")) title.remove();
  for (const node of picture.querySelectorAll(".node")) {
    const feature = features.find(({ name }) => name === node.querySelector("text").textContent);
    if (!feature) continue;
    node.classList.add(directionOf(feature.push));
    ui.explain(node, feature.meaning);
  }
  return ui.section("The tree", picture);
}

/**
 * @param {Profile} profile
 * @param {string} [which] "first" or "second", if there are two.
 * @returns {HTMLElement[]}
 */
function profileSections(profile, which) {
  const { expression, simplified, features, rules } = profile;
  const definitions = Object.entries(profile.definitions).map(([name, formula]) => `\n\nwhere ${name} = ${formula}`);
  const exports = ui.element("p.controls", ui.download("policy.tex", profile.latex), ui.download("policy.py", profile.python));
  const shorter = [
    ui.element("p.note", `Simplified to ${profile.simplified_nodes} nodes, with the same choices:`),
    ui.element("pre", simplified),
  ];
  return [
    which && ui.element("h2.policy-name", `The ${which}: ${profile.policy}`),
    ui.figures([
      ["Nodes", profile.nodes],
      ["Depth", profile.depth],
      ["Features read", features.length],
    ]),
    rules.length > 0 && rulesSection(rules),
    rules.length > 0 && habits(profile),
    frontSection(profile),
    features.length > 0 && data.games > 0 && losses(features),
    features.length > 0 && pushes(features),
    ui.section("The formula", ui.element("pre", expression, ...definitions), simplified === expression ? [] : shorter, exports),
    tree(profile),
  ].filter(Boolean);
}

/** @returns {HTMLElement[]} */
function comparisonSections() {
  const { agreement, score, low, high, differences, weights } = data.comparison;
  const match = [`Score of the first in ${ui.number(data.games)} games`, ui.percent(score), `95% interval ${ui.percent(low)} to ${ui.percent(high)}`];
  const pushRow = (difference) => [featureLabel(difference), pushTag(difference.first), pushTag(difference.second)];
  const weightRow = (difference) => {
    const { first, second, ratio } = difference;
    const times = Math.max(ratio, 1 / ratio);
    const heavier = `The ${ratio > 1 ? "second" : "first"}, ${times.toFixed(times < 9.95 ? 1 : 0)} times as much`;
    return [featureLabel(difference), heavier, `${ui.number(first)} and ${ui.number(second)}`];
  };
  return [
    data.verdict && ui.element("section.verdict", data.verdict),
    ui.figures([...(data.games > 0 ? [match] : []), ["Decisions with the same move", ui.percent(agreement)]]),
    differences.length > 0 &&
      ui.section("What they want differently", ui.table(["Feature", "The first", "The second"], differences.map(pushRow))),
    weights.length > 0 &&
      ui.section(
        "What they weigh differently",
        ui.element("p.note", "Beside the other features that they share: scaling a whole policy changes none of its choices."),
        ui.table(["Feature", "Weighed more by", "Slopes"], weights.map(weightRow)),
      ),
    differences.length + weights.length === 0 &&
      ui.element("section", "They push every feature the same way, with weights in nearly the same proportions."),
  ].filter(Boolean);
}

ui.fill(
  document.querySelector("main"),
  data.other
    ? [...comparisonSections(), ...profileSections(data, "first"), ...profileSections(data.other, "second")]
    : profileSections(data),
  Object.entries(data.limit_draws).map(([limit, games]) =>
    ui.element("p.note", `${ui.number(games)} of all the games ended at ${limit}, and score as draws.`),
  ),
);
