const rows = data.drawing.split("\n").slice(0, -1);
const steps = { N: [0, -1], S: [0, 1], E: [1, 0], W: [-1, 0] };

/**
 * @param {string} mark "S" or "E".
 * @returns {[number, number]}
 */
function placeOf(mark) {
  const y = rows.findIndex((row) => row.includes(mark));
  return [rows[y].indexOf(mark), y];
}

/**
 * The SVG path of a walk from the start, which skips moves into walls.
 * @param {string} moves
 * @returns {string}
 */
function pathOf(moves) {
  let [x, y] = placeOf("S");
  let path = `M${x} ${y}`;
  for (const move of moves) {
    const [dx, dy] = steps[move];
    if ((rows[y + dy]?.[x + dx] ?? "#") === "#") continue;
    [x, y] = [x + dx, y + dy];
    path += `L${x} ${y}`;
  }
  return path;
}

const set = (id, name, value) => document.getElementById(id).setAttribute(name, value);
const walls = rows.flatMap((row, y) =>
  [...row.matchAll(/#+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`),
);
set("maze", "viewBox", `0 0 ${rows[0].length} ${rows.length}`);
set("walls", "d", walls.join(""));
set("others", "d", data.others.map(pathOf).join(""));
set("route", "d", pathOf(data.route));
for (const [id, [x, y]] of [["start", placeOf("S")], ["exit", placeOf("E")]]) {
  set(id, "cx", x);
  set(id, "cy", y);
}
