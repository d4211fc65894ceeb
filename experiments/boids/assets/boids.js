/** @typedef {[number, number, number]} Point */

const STEPS_PER_SECOND = 40;
const TRAIL_FRAMES = 5;
const sides = ["before", "after"];
data.after = data.flocks[0];
const lastFrame = data.after.frames.length - 1;
const slider = Object.assign(document.getElementById("time"), { max: lastFrame });
const camera = { turn: 0.5, tilt: 0.35 };
let playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Where a boid is at a time that may fall between frames, in radii of the world.
 * @param {number[][]} frames
 * @param {number} boid
 * @param {number} time
 * @returns {Point}
 */
function positionAt(frames, boid, time) {
  const frame = Math.max(0, Math.min(Math.floor(time), lastFrame - 1));
  return [0, 1, 2].map((axis) => {
    const [from, to] = [frames[frame][3 * boid + axis], frames[frame + 1][3 * boid + axis]];
    return (from + (to - from) * (time - frame)) / data.worldRadius;
  });
}

/**
 * A point as the camera sees it: across, down, and towards the viewer.
 * @param {Point} point
 * @returns {Point}
 */
function seen([x, y, z]) {
  const depth = z * Math.cos(camera.turn) + x * Math.sin(camera.turn);
  return [
    x * Math.cos(camera.turn) - z * Math.sin(camera.turn),
    depth * Math.sin(camera.tilt) - y * Math.cos(camera.tilt),
    depth * Math.cos(camera.tilt) + y * Math.sin(camera.tilt),
  ];
}

/**
 * The world's outline and three of its parallels.
 * @param {CanvasRenderingContext2D} pen
 */
function drawWorld(pen) {
  pen.strokeStyle = ui.colour("muted");
  for (const height of [null, -0.6, 0, 0.6]) {
    const radius = Math.sqrt(1 - (height ?? 0) ** 2);
    const squash = height === null ? 1 : Math.abs(Math.sin(camera.tilt));
    pen.globalAlpha = height === null ? 0.5 : 0.18;
    pen.beginPath();
    pen.ellipse(0, seen([0, height ?? 0, 0])[1], radius, radius * squash, 0, 0, 2 * Math.PI);
    pen.stroke();
  }
}

/**
 * An arrowhead with a trail. Nearer boids are larger and darker.
 * @param {CanvasRenderingContext2D} pen
 * @param {Point[]} trail As the camera sees it, newest first.
 */
function drawBoid(pen, trail) {
  const [[x, y, depth], [pastX, pastY]] = trail;
  const nearness = Math.max(0, Math.min(1, (depth + 1) / 2));
  pen.globalAlpha = 0.12 + 0.15 * nearness;
  pen.beginPath();
  for (const [across, down] of trail) pen.lineTo(across, down);
  pen.stroke();

  const heading = Math.atan2(y - pastY, x - pastX);
  pen.globalAlpha = 0.45 + 0.55 * nearness;
  pen.beginPath();
  for (const corner of [0, 2.65, -2.65]) {
    const size = 0.016 + 0.014 * nearness;
    pen.lineTo(x + size * Math.cos(heading + corner), y + size * Math.sin(heading + corner));
  }
  pen.fill();
}

/**
 * @param {string} side
 * @param {number} time In frames.
 */
function drawSide(side, time) {
  const canvas = document.getElementById(side);
  const pen = canvas.getContext("2d");
  const { frames } = data[side];
  const scale = 0.47 * canvas.height;
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
  pen.lineWidth = 2 / scale;
  drawWorld(pen);

  const [inside, outside] = [ui.colour("accent"), ui.colour("bad")];
  for (let boid = 0; boid < frames[0].length / 3; ++boid) {
    const past = (_, age) => seen(positionAt(frames, boid, Math.max(time - age, -1)));
    const trail = Array.from({ length: TRAIL_FRAMES }, past);
    pen.fillStyle = pen.strokeStyle = Math.hypot(...trail[0]) > 1 ? outside : inside;
    drawBoid(pen, trail);
  }
}

function draw() {
  for (const side of sides) drawSide(side, slider.valueAsNumber);
  ui.fill("step", `step ${Math.round(slider.valueAsNumber * data.stepsPerFrame) + 1}`);
}

/** @param {boolean} wanted */
function setPlaying(wanted) {
  playing = wanted;
  ui.fill("play", playing ? "Pause" : "Play");
}

/** @param {number} then When the last frame was drawn, in milliseconds. */
function animate(then) {
  requestAnimationFrame((now) => {
    if (playing) {
      const frames = (Math.max(0, now - then) / 1000) * (STEPS_PER_SECOND / data.stepsPerFrame);
      slider.valueAsNumber = (slider.valueAsNumber + frames) % lastFrame;
      draw();
    }
    animate(now);
  });
}

/**
 * @param {number} across In radians.
 * @param {number} down
 */
function turnView(across, down) {
  camera.turn -= across;
  camera.tilt += down;
  draw();
}

const meanings = [
  ["Order", "How alike the headings are: 1 if all fly the same way, near 0 at random. Higher is better."],
  ["Collisions", "Pairs nearer than a body's length, in an average step. Lower is better."],
  ["Groups", "Separate flocks at the end of the flight. One is best."],
  ["Escaped", "Boids that were ever outside the sphere. Lower is better."],
];
const measureRow = ([name, meaning]) => [
  ui.element("div", name, ui.element("div.note", meaning)),
  ...sides.map((side) => data[side][name.toLowerCase()].toFixed(name === "Order" ? 4 : 2)),
];
offerFront(data.flocks, (flock) => {
  data.after = flock;
  ui.fill("rules", flock.rules);
  ui.fill("measures", ui.table(["Measure", "Before", "After"], meanings.map(measureRow)));
  draw();
});

for (const side of sides) {
  document.getElementById(side).addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
    if (buttons !== 0) turnView(movementX / 150, movementY / 150);
  });
}
const turns = { ArrowLeft: [-0.1, 0], ArrowRight: [0.1, 0], ArrowUp: [0, -0.1], ArrowDown: [0, 0.1] };
document.addEventListener("keydown", (event) => {
  const turn = turns[event.key];
  if (!turn || event.target === slider || event.altKey || event.ctrlKey || event.metaKey) return;
  // Away from the flocks, up and down scroll the page as ever.
  if (turn[1] !== 0 && !sides.includes(event.target.id)) return;
  event.preventDefault();
  turnView(...turn);
});
document.getElementById("play").addEventListener("click", () => setPlaying(!playing));
slider.addEventListener("input", () => {
  setPlaying(false);
  draw();
});
setPlaying(playing);
draw();
animate(performance.now());
