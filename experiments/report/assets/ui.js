"use strict";

/**
 * What every page is built from. A string only ever becomes a text node, never markup.
 * @typedef {Node | string | number | null | undefined} Content
 */
const ui = {
  /** Series colours that stay apart for colour-blind readers, on light and dark paper. */
  palette: ["#2f7ed8", "#e0802b", "#1fa07a", "#c463a5", "#8a93a3", "#b9a21c"],

  /**
   * The value of one of page.css's colours.
   * @param {string} name Such as "accent".
   * @returns {string}
   */
  colour(name) {
    return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  },

  /**
   * Four significant digits, but never fewer than the whole part has.
   * @param {?number} value
   * @returns {string}
   */
  number(value) {
    if (value === null || value === undefined) return "–";
    const digits =
      Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 4 };
    return ui.plainZero(value.toLocaleString("en", digits));
  },

  /**
   * A number that was rounded to zero has no sign.
   * @param {string} text Such as "−0.0%".
   * @returns {string}
   */
  plainZero(text) {
    return text.replace(/^[-+−](?=0(\.0*)?%?$)/, "");
  },

  /**
   * @param {number} share From 0 to 1.
   * @param {number} [decimals]
   * @returns {string}
   */
  percent(share, decimals = 1) {
    return ui.plainZero(`${(100 * share).toFixed(decimals)}%`);
  },

  /**
   * A difference between two scores, in points.
   * @param {number} share
   * @returns {string}
   */
  signedPoints(share) {
    return ui.plainZero(`${share < 0 ? "−" : "+"}${Math.abs(100 * share).toFixed(1)}`);
  },

  /**
   * @param {string} selector A tag and its classes, such as "p.note".
   * @param {...(Content | Content[])} children
   * @returns {HTMLElement}
   */
  element(selector, ...children) {
    const [tag, ...classes] = selector.split(".");
    const element = document.createElement(tag);
    if (classes.length > 0) element.classList.add(...classes);
    return ui.fill(element, ...children);
  },

  /**
   * Replaces an element's contents.
   * @param {HTMLElement | string} target The element or its id.
   * @param {...(Content | Content[])} children
   * @returns {HTMLElement}
   */
  fill(target, ...children) {
    const element = typeof target === "string" ? document.getElementById(target) : target;
    element.replaceChildren();
    for (const child of children.flat()) {
      element.append(typeof child === "number" ? ui.number(child) : (child ?? ""));
    }
    return element;
  },

  /**
   * Lets a name that is too long for a phone's column, such as MidrangeJadeShaman, wrap between words.
   * @param {string} name
   * @returns {Content[]}
   */
  wrappable(name) {
    const words = /\S{18}/.test(name) ? name.split(/(?<=[a-z])(?=[A-Z])|(?<=[:,])(?=\w)/) : [name];
    return words.flatMap((word, at) => (at > 0 ? [ui.element("wbr"), word] : word));
  },

  /**
   * Shows a text beside an element while that is pointed at, tapped or reached with Tab.
   * @template {HTMLElement | SVGElement} Target
   * @param {Target} element
   * @param {string} text
   * @returns {Target}
   */
  explain(element, text) {
    const show = () => {
      const tip = Object.assign(ui.fill("tip", text), { hidden: false });
      const { left, top, width, bottom } = element.getBoundingClientRect();
      const room = document.documentElement.clientWidth - tip.offsetWidth - 6;
      const above = top - tip.offsetHeight - 8;
      tip.style.left = `${scrollX + Math.max(6, Math.min(left + (width - tip.offsetWidth) / 2, room))}px`;
      tip.style.top = `${scrollY + (above > 0 ? above : bottom + 8)}px`;
    };
    element.tabIndex = 0;
    element.setAttribute("aria-description", text);
    for (const event of ["mouseenter", "focus", "click"]) element.addEventListener(event, show);
    for (const event of ["mouseleave", "blur"]) element.addEventListener(event, ui.hideTip);
    element.addEventListener("keydown", ({ key }) => key === "Escape" && ui.hideTip());
    return element;
  },

  hideTip() {
    document.getElementById("tip").hidden = true;
  },

  /**
   * A card with a heading.
   * @param {string} heading
   * @param {...(Content | Content[])} children
   * @returns {HTMLElement}
   */
  section(heading, ...children) {
    return ui.element("section", ui.element("h2", heading), ...children);
  },

  /**
   * A row of headline figures.
   * @param {[string, Content, Content?][]} figures Labels, values and small print.
   * @returns {HTMLElement}
   */
  figures(figures) {
    const tile = ([label, value, detail]) =>
      ui.element(
        "div.figure",
        ui.element("span.note", label),
        ui.element("strong", value),
        detail && ui.element("span.note", detail),
      );
    return ui.element("div.figures", figures.map(tile));
  },

  /**
   * Columns of numbers, or of text that starts like one, are set flush right.
   * @param {string[]} headings
   * @param {Content[][]} rows
   * @returns {HTMLElement}
   */
  table(headings, rows) {
    const isNumber = (cell) => typeof cell === "number" || /^[-+−]?\d([^a-z]| to )*$/i.test(cell ?? "0");
    const kinds = headings.map((_, at) => (rows.every((row) => isNumber(row[at])) ? ".number" : ""));
    const line = (tag, cells) =>
      ui.element("tr", cells.map((cell, at) => ui.element(tag + (kinds[at] ?? ""), cell)));
    const head = ui.element("thead", line("th", headings));
    const body = ui.element("tbody", rows.map((row) => line("td", row)));
    return ui.element("div.scroll", ui.element("table", head, body));
  },

  /**
   * Cells are blue above `middle` and orange below, in full at a distance of `reach`. With
   * intervals, the end nearer to `middle` sets the colour, and a cell that spans it is grey.
   * @param {object} map
   * @param {string[]} map.rows
   * @param {string[]} map.columns
   * @param {(?number)[][]} map.values By row; null leaves a cell blank.
   * @param {{low: number, high: number}[][]} [map.intervals]
   * @param {number} [map.middle]
   * @param {number} [map.reach]
   * @param {(value: number) => string} [map.format]
   * @param {(row: number, column: number) => string} [map.tooltip]
   * @returns {HTMLElement}
   */
  heatMap({ rows, columns, values, intervals, middle = 0.5, reach = 0.5, format, tooltip }) {
    const cell = (value, row, column) => {
      if (value === null) return ui.element("td.blank", "–");
      const { low, high } = intervals?.[row][column] ?? { low: value, high: value };
      const lead = Math.max(low - middle, middle - high);
      const text = ui.plainZero(format?.(value) ?? ui.percent(value, 0));
      const element = ui.element(lead < 0 ? "td.unsure" : "td", text);
      const strength = 0.15 + 0.6 * Math.min(1, lead / reach);
      if (lead > 0) element.style.background = `rgb(${value > middle ? "47 126 216" : "224 110 43"} / ${strength})`;
      return ui.explain(element, tooltip?.(row, column) ?? `${rows[row]} against ${columns[column]}`);
    };
    const line = (name, row) =>
      ui.element("tr", ui.element("th", ui.wrappable(name)), values[row].map((value, at) => cell(value, row, at)));
    const head = ui.element("tr", ["", ...columns].map((name) => ui.element("th", name)));
    const parts = [ui.element("thead", head), ui.element("tbody", rows.map(line))];
    return ui.element("div.scroll", ui.element("table.heat-map", parts));
  },

  /**
   * A heat map of differences in score. Those whose intervals span zero are grey.
   * @param {string[]} rows
   * @param {string[]} columns
   * @param {(?{value: number, low: number, high: number, games: number})[][]} cells By row.
   * @returns {HTMLElement}
   */
  differenceMap(rows, columns, cells) {
    const tooltip = (row, column) => {
      const { value, low, high, games } = cells[row][column];
      const [middle, from, to] = [value, low, high].map(ui.signedPoints);
      return `${rows[row]}, ${columns[column]}\n${middle} (${from} to ${to}) in ${ui.number(games)} games`;
    };
    return ui.heatMap({
      rows,
      // A space lets a name such as ZooDiscardWarlock wrap.
      columns: columns.map((name) => name.replace(/([a-z])([A-Z])/g, "$1 $2")),
      values: cells.map((row) => row.map((cell) => cell?.value ?? null)),
      intervals: cells,
      middle: 0,
      reach: 0.1,
      format: ui.signedPoints,
      tooltip,
    });
  },

  /**
   * Estimates with their intervals, on one scale.
   * @param {{label: Content, value: number, low: number, high: number}[]} estimates
   * @param {{reference?: number, format?: (value: number) => string}} [options]
   * @returns {HTMLElement}
   */
  intervalPlot(estimates, { reference, format = ui.number } = {}) {
    const ends = [reference, ...estimates.flatMap(({ value, low, high }) => [value, low, high])];
    const least = Math.min(...ends.filter(Number.isFinite));
    const most = Math.max(...ends.filter(Number.isFinite));
    const place = (value) => 2 + (96 * (value - least)) / (most - least || 1);
    const mark = (kind, from, to) => {
      const element = ui.element(`div.${kind}`);
      element.style.left = `${place(from)}%`;
      if (to !== undefined) element.style.width = `${place(to) - place(from)}%`;
      return element;
    };
    const text = (value) => ui.plainZero(format(value));
    const line = ({ label, value, low, high }) => {
      const track = ui.element("div.track", mark("span", low ?? least, high ?? most), mark("point", value));
      if (reference !== undefined) track.prepend(mark("reference", reference));
      return ui.element(
        "tr",
        ui.element("td", typeof label === "string" ? ui.wrappable(label) : label),
        ui.element("td", track),
        ui.element("td.number", text(value), " ", ui.element("span.note", `${text(low)} to ${text(high)}`)),
      );
    };
    return ui.element("div.scroll", ui.element("table.intervals", estimates.map(line)));
  },

  /**
   * Needs a page with `charts` set. A point with `low` and `high` lies in a band between them.
   * @param {object} chart
   * @param {{label: string, points: {x: number, y: ?number, low?: number, high?: number}[]}[]} chart.series
   * @param {string} chart.xLabel
   * @param {string} chart.yLabel
   * @param {boolean} [chart.fromZero]
   * @returns {HTMLElement}
   */
  lineChart({ series, xLabel, yLabel, fromZero = false }) {
    const canvas = ui.element("canvas");
    canvas.role = "img";
    canvas.ariaLabel = `${yLabel} by ${xLabel}: ${series.map(({ label }) => label).join(", ")}`;
    const axis = (text) => ({ type: "linear", title: { display: true, text } });
    const xs = series.flatMap(({ points }) => [points[0].x, points.at(-1).x]);
    const datasets = series.flatMap(({ label, points }, index) => {
      const colour = ui.palette[index % ui.palette.length];
      const pointRadius = points.length === 1 ? 5 : points.length <= 15 ? 3 : 0;
      const line = { label, data: points, borderColor: colour, backgroundColor: colour, borderWidth: 2, pointRadius, clip: 6 };
      if (points[0].low === undefined) return line;
      const edge = (end) => ({ data: points.map((point) => ({ x: point.x, y: point[end] })), borderWidth: 0, pointRadius: 0 });
      return [line, edge("low"), { ...edge("high"), fill: "-1", backgroundColor: `${colour}30` }];
    });
    const label = ({ dataset, raw: { y, low, high } }) =>
      `${dataset.label}: ${ui.number(y)}${low === undefined ? "" : ` (${ui.number(low)} to ${ui.number(high)})`}`;
    const options = {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "nearest", axis: "x", intersect: false },
      plugins: {
        legend: { align: "end", onClick: null, labels: { boxWidth: 16, boxHeight: 2, filter: ({ text }) => text } },
        tooltip: { filter: ({ dataset }) => dataset.label, callbacks: { label } },
      },
      scales: {
        x: { ...axis(xLabel), min: Math.min(...xs), max: Math.max(...xs), ticks: { precision: 0, includeBounds: false } },
        y: { ...axis(yLabel), beginAtZero: fromZero },
      },
    };
    // Chart.js sizes a chart by its frame, which the caller has yet to put in the page.
    queueMicrotask(() => {
      Chart.defaults.color = ui.colour("muted");
      Chart.defaults.borderColor = ui.colour("rule");
      new Chart(canvas, { type: "line", data: { datasets }, options });
    });
    return ui.element("div.chart", canvas);
  },

  /**
   * A link that saves a text as a file.
   * @param {string} file
   * @param {string} text
   * @returns {HTMLElement}
   */
  download(file, text) {
    const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
    return Object.assign(ui.element("a", `Save ${file}`), { href, download: file });
  },

  /**
   * @param {?string} svg From `svg_from_dot`; null where Graphviz was missing.
   * @returns {HTMLElement}
   */
  drawing(svg) {
    if (!svg) return ui.element("p.note", "Install Graphviz to have this drawn.");
    const drawing = new DOMParser().parseFromString(svg, "text/html").querySelector("svg");
    // Any smaller, and its text could not be read. The frame scrolls instead.
    drawing.style.minWidth = `${0.8 * Number.parseFloat(drawing.getAttribute("width"))}pt`;
    return ui.element("div.drawing", drawing);
  },
};
