/* exported frontSection */
/** @typedef {{nodes: number, expression: string, score: number, low: number, high: number, games: number}} Member */

/**
 * The front of size against strength. A point or its button shows that tree.
 * @param {{front: Member[], frontFigure: string}} policy
 * @returns {?HTMLElement}
 */
function frontSection({ front, frontFigure }) {
  if (front.length === 0) return null;
  const figure = ui.drawing(frontFigure);
  const points = [...figure.querySelectorAll("circle")];
  const buttons = front.map(({ nodes }) => ui.element("button", `${nodes} nodes`));
  const chosen = ui.element("div");
  /** @type {(index: number) => void} */
  const choose = (index) => {
    const { nodes, expression, score, low, high, games } = front[index];
    points.forEach((point, at) => point.setAttribute("r", at === index ? "6" : "3.5"));
    buttons.forEach((button, at) => (button.ariaPressed = String(at === index)));
    ui.fill(
      chosen,
      ui.element("p", `Against greedy it scores ${ui.percent(score)} (${ui.percent(low)} to ${ui.percent(high)}) in ${ui.number(games)} games.`),
      ui.element("pre", expression),
      ui.element("p.note", "To save it with its tables: ", ui.element("code", `evocard inspect POLICY --nodes ${nodes} --save FILE`)),
    );
  };
  for (const targets of [points, buttons]) targets.forEach((target, at) => target.addEventListener("click", () => choose(at)));
  choose(0);
  return ui.section(
    "Size against strength",
    ui.element(
      "div.columns",
      ui.element("div", figure, ui.element("p.note", ui.download("front.svg", frontFigure))),
      ui.element("div", ui.element("p.controls", buttons), chosen),
    ),
  );
}
