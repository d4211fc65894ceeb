// Drags the slider to two times, turns the view by key, and counts the different pictures on the two canvases.
const pictures = new Set();
for (const time of [10, 30]) {
  const input = Object.assign(document.getElementById("time"), { value: time });
  input.dispatchEvent(new Event("input"));
  for (const id of ["before", "after"]) pictures.add(document.getElementById(id).toDataURL());
}
for (const key of ["ArrowLeft", "ArrowUp"]) {
  const canvas = document.getElementById("after");
  canvas.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  pictures.add(canvas.toDataURL());
}
document.body.append(`${pictures.size} different pictures`);
