/**
 * @typedef {{name: string, meaning: string, push: string, slope: number, typical: number,
 *   choices_changed: number, loss?: number, low?: number, high?: number}} Feature
 * @typedef {{policy: string, expression: string, simplified: string, nodes: number, depth: number,
 *   simplified_nodes: number, features: Feature[], drawing: string}} Profile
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
 * @param {Feature[]} features
 * @returns {HTMLElement}
 */
function losses(features) {
  const estimates = features.map(({ name, loss, low, high }) => ({
    label: ui.element("code", name),
    value: loss,
    low,
    high,
  }));
  return ui.section(
    "What it loses without each feature",
    ui.element(
      "p.note",
      "How many points below 50% the policy scores against itself when the feature is held at its ",
      `typical value: ${ui.number(data.games)} games each, with 95% intervals.`,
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
    ui.element("code", feature.name),
    pushTag(feature.push),
    feature.meaning,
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
    ui.table(["Feature", "The policy", "Meaning", "Slope", "Typical", "Changes"], rows),
  );
}

/**
 * The simplified tree, with each feature in the colour of its push.
 * @param {Profile} profile
 * @returns {HTMLElement}
 */
function tree({ drawing, features }) {
  const picture = ui.drawing(drawing);
  for (const node of picture.querySelectorAll(".node")) {
    const feature = features.find(({ name }) => name === node.querySelector("text").textContent);
    if (!feature) continue;
    node.classList.add(directionOf(feature.push));
    ui.fill(node.querySelector("title"), feature.meaning);
  }
  return ui.section("The tree", picture);
}

/**
 * @param {Profile} profile
 * @returns {HTMLElement[]}
 */
function profileSections(profile) {
  const { expression, simplified, features } = profile;
  const shorter = [
    ui.element("p.note", `Simplified to ${profile.simplified_nodes} nodes, with the same choices:`),
    ui.element("pre", simplified),
  ];
  return [
    data.other && ui.element("h2.policy-name", profile.policy),
    ui.figures([
      ["Nodes", profile.nodes],
      ["Depth", profile.depth],
      ["Features read", features.length],
    ]),
    ui.section("The formula", ui.element("pre", expression), simplified === expression ? [] : shorter),
    features.length > 0 && data.games > 0 && losses(features),
    features.length > 0 && pushes(features),
    tree(profile),
  ].filter(Boolean);
}

/** @returns {HTMLElement[]} */
function comparisonSections() {
  const { agreement, score, low, high, differences } = data.comparison;
  const match = [
    [`Score of the first in ${ui.number(data.games)} games`, ui.percent(score)],
    ["95% interval", `${ui.percent(low)} to ${ui.percent(high)}`],
  ];
  const rows = differences.map(({ name, meaning, first, second }) => [
    ui.element("code", name),
    pushTag(first),
    pushTag(second),
    meaning,
  ]);
  return [
    ui.figures([["Decisions with the same move", ui.percent(agreement)], ...(data.games > 0 ? match : [])]),
    ui.section(
      "Where they differ",
      rows.length > 0
        ? ui.table(["Feature", "The first", "The second", "Meaning"], rows)
        : ui.element("p", "They push every feature the same way."),
    ),
  ];
}

ui.fill(
  document.querySelector("main"),
  data.other
    ? [...comparisonSections(), ...profileSections(data), ...profileSections(data.other)]
    : profileSections(data),
);
