// Uses the keys, the address and the chart, and leaves in the footer what the page said after each.
const press = (key) => () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const typeAddress = () => {
  location.hash = "#2";
  dispatchEvent(new HashChangeEvent("hashchange"));
};
const clickSecondTurn = () => document.querySelectorAll(".turn")[1].click();
const presses = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowRight", "ArrowUp"].map(press);
const seen = [...presses, typeAddress, clickSecondTurn, press("End"), press("ArrowRight")].map((act) => {
  act();
  return `${location.hash} ${document.querySelector("#caption h2").textContent}`;
});
ui.fill(document.querySelector("footer"), seen.join(" | "));
