/* global Chart */
/* exported offerFront */
/** @typedef {{order: number, collisions: number, groups: number}} Flock */

/**
 * Shows the front as a chart and a table, and calls `onPick` at once and whenever a flock is picked.
 * @param {Flock[]} flocks The fittest, which is picked at first, and then the others by rising order.
 * @param {(flock: Flock) => void} onPick
 */
function offerFront(flocks, onPick) {
  const buttons = flocks.map((_, index) => ui.element("button", index === 0 ? "Fittest" : `Flock ${index}`));
  const rows = flocks.map(({ order, collisions, groups }, index) => [
    buttons[index],
    order.toFixed(4),
    collisions.toFixed(3),
    groups.toFixed(2),
  ]);
  ui.fill("flocks", ui.table(["Flock", "Order", "Collisions", "Groups"], rows));
  /** @type {HTMLElement} */ (document.getElementById("front")).hidden = flocks.length < 2;

  const axis = (/** @type {string} */ text) => ({ type: "linear", grace: "5%", title: { display: true, text } });
  const colour = ui.colour("accent");
  const points = {
    data: flocks.map(({ order, collisions }) => ({ x: order, y: collisions })),
    backgroundColor: colour,
    borderColor: colour,
    pointRadius: [4],
    pointHitRadius: 12,
    clip: 12,
  };
  Chart.defaults.color = ui.colour("muted");
  Chart.defaults.borderColor = ui.colour("rule");
  const chart = new Chart("front-chart", {
    type: "scatter",
    data: { datasets: [points] },
    options: {
      animation: false,
      maintainAspectRatio: false,
      plugins: { legend: { display: false }, tooltip: { enabled: false } },
      scales: { x: axis("order"), y: { ...axis("collisions"), min: 0 } },
      onClick: (/** @type {unknown} */ _, /** @type {{index: number}[]} */ hit) => hit.length > 0 && pick(hit[0].index),
    },
  });

  /** @param {number} index */
  function pick(index) {
    buttons.forEach((button, at) => (button.ariaPressed = String(at === index)));
    points.pointRadius = flocks.map((_, at) => (at === index ? 9 : 4));
    chart.update();
    onPick(flocks[index]);
  }
  buttons.forEach((button, index) => button.addEventListener("click", () => pick(index)));
  pick(0);
}
