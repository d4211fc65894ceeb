/**
 * Colours each cell by the generation of its first visit, and shows those up to the slider's.
 * @param {{width: number, firstVisits: number[], generations: number}} search
 */
function showSpread({ width, firstVisits, generations }) {
  const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
  /** @type {Map<number, string[]>} */
  const squares = new Map();
  firstVisits.forEach((generation, cell) => {
    if (generation === 0) return;
    if (!squares.has(generation)) squares.set(generation, []);
    squares.get(generation)?.push(`M${cell % width} ${Math.floor(cell / width)}h1v1h-1z`);
  });
  // The slider stops once nothing more happens, and then has one step for the end of the run.
  const lastVisit = Math.max(1, ...squares.keys());
  const end = Math.min(lastVisit + 1, generations);
  const waves = [...squares].sort(([one], [other]) => one - other).map(([generation, cells], rank) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("d", cells.join(""));
    path.setAttribute("fill", `hsl(${45 + (245 * rank) / Math.max(squares.size - 1, 1)} 85% 55%)`);
    byId("spread").append(path);
    return { generation, path, cells: cells.length };
  });

  const slider = Object.assign(byId("generation"), { max: String(end), value: String(end) });
  const draw = () => {
    const shown = slider.valueAsNumber;
    let visited = 0;
    for (const { generation, path, cells } of waves) {
      path.style.display = generation <= shown ? "" : "none";
      if (generation <= shown) visited += cells;
    }
    byId("last-routes").style.display = shown === end ? "" : "none";
    ui.fill("visited", `generation ${shown === end ? generations : shown}: ${ui.number(visited)} cells visited`);
  };

  let timer = 0;
  byId("replay").addEventListener("click", () => {
    const started = performance.now();
    const duration = Math.min(6000, 500 * end);
    clearInterval(timer);
    timer = setInterval(() => {
      slider.valueAsNumber = 1 + Math.floor((end * (performance.now() - started)) / duration);
      if (slider.valueAsNumber === end) clearInterval(timer);
      draw();
    }, 40);
  });
  slider.addEventListener("input", () => {
    clearInterval(timer);
    draw();
  });
  draw();
}

showSpread(/** @type {Parameters<typeof showSpread>[0]} */ (data));
