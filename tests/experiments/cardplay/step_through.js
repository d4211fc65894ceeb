// Presses keys, and leaves in the footer what the page said after each.
const seen = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "End", "ArrowRight", "ArrowLeft"].map((key) => {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return document.querySelector("#caption h2").textContent;
});
ui.fill(document.querySelector("footer"), seen.join(" | "));
