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
    return value.toLocaleString("en", digits);
  },

  /**
   * @param {number} share From 0 to 1.
   * @param {number} [decimals]
   * @returns {string}
   */
  percent(share, decimals = 1) {
    return `${(100 * share).toFixed(decimals)}%`;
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
   * @param {[string, Content][]} figures Labels and values.
   * @returns {HTMLElement}
   */
  figures(figures) {
    const tile = ([label, value]) =>
      ui.element("div.figure", ui.element("span.note", label), ui.element("strong", value));
    return ui.element("div.figures", figures.map(tile));
  },

  /**
   * Columns of numbers, or of text that starts like one, are set flush right.
   * @param {string[]} headings
   * @param {Content[][]} rows
   * @returns {HTMLElement}
   */
  table(headings, rows) {
    const isNumber = (cell) => typeof cell === "number" || /^[-+−]?\d[^a-z]*$/i.test(cell ?? "0");
    const kinds = headings.map((_, at) => (rows.every((row) => isNumber(row[at])) ? ".number" : ""));
    const line = (tag, cells) =>
      ui.element("tr", cells.map((cell, at) => ui.element(tag + (kinds[at] ?? ""), cell)));
    const head = ui.element("thead", line("th", headings));
    const body = ui.element("tbody", rows.map((row) => line("td", row)));
    return ui.element("div.scroll", ui.element("table", head, body));
  },

  /**
   * Cells are blue above `middle` and orange below, in full at a distance of `reach`.
   * @param {object} map
   * @param {string[]} map.rows
   * @param {string[]} map.columns
   * @param {(?number)[][]} map.values By row; null leaves a cell blank.
   * @param {number} [map.middle]
   * @param {number} [map.reach]
   * @param {(value: number) => string} [map.format]
   * @param {(row: number, column: number) => string} [map.tooltip]
   * @returns {HTMLElement}
   */
  heatMap({ rows, columns, values, middle = 0.5, reach = 0.5, format, tooltip }) {
    const cell = (value, row, column) => {
      if (value === null) return ui.element("td");
      const element = ui.element("td", format?.(value) ?? ui.percent(value, 0));
      const strength = 0.05 + 0.7 * Math.min(1, Math.abs(value - middle) / reach);
      element.style.background = `rgb(${value >= middle ? "47 126 216" : "224 110 43"} / ${strength})`;
      element.title = tooltip?.(row, column) ?? `${rows[row]} against ${columns[column]}`;
      return element;
    };
    const line = (name, row) =>
      ui.element("tr", ui.element("th", name), values[row].map((value, at) => cell(value, row, at)));
    const head = ui.element("tr", ["", ...columns].map((name) => ui.element("th", name)));
    const parts = [ui.element("thead", head), ui.element("tbody", rows.map(line))];
    return ui.element("div.scroll", ui.element("table.heat-map", parts));
  },

  /**
   * Estimates with their intervals, on one scale.
   * @param {{label: string, value: number, low: number, high: number}[]} estimates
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
    const line = ({ label, value, low, high }) => {
      const track = ui.element("div.track", mark("span", low ?? least, high ?? most), mark("point", value));
      if (reference !== undefined) track.prepend(mark("reference", reference));
      return ui.element(
        "tr",
        ui.element("td", label),
        ui.element("td", track),
        ui.element("td.number", format(value)),
        ui.element("td.number.note", `${format(low)} to ${format(high)}`),
      );
    };
    return ui.element("div.scroll", ui.element("table.intervals", estimates.map(line)));
  },

  /**
   * Needs a page with `charts` set. A null value leaves out that point.
   * @param {object} chart
   * @param {number[]} chart.x
   * @param {{label: string, values: (?number)[], dashed?: boolean}[]} chart.series
   * @param {string} [chart.xLabel]
   * @param {string} [chart.yLabel]
   * @param {boolean} [chart.fromZero]
   * @returns {HTMLElement}
   */
  lineChart({ x, series, xLabel, yLabel, fromZero = false }) {
    const canvas = ui.element("canvas");
    canvas.role = "img";
    canvas.ariaLabel = series.map(({ label }) => label).join(", ");
    const axis = (text) => ({ type: "linear", title: { display: Boolean(text), text } });
    const dataset = ({ label, values, dashed }, index) => ({
      label,
      data: values.map((y, at) => ({ x: x[at], y })),
      borderColor: ui.palette[index % ui.palette.length],
      backgroundColor: ui.palette[index % ui.palette.length],
      borderDash: dashed ? [5, 4] : [],
      borderWidth: 2,
      pointRadius: values.filter((y) => y !== null).length <= 12 ? 3 : 0,
      spanGaps: true,
    });
    const options = {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false },
      plugins: { legend: { display: series.length > 1, align: "end", labels: { boxHeight: 1 } } },
      scales: {
        x: { ...axis(xLabel), min: x[0], max: x.at(-1), ticks: { precision: 0, includeBounds: false } },
        y: { ...axis(yLabel), beginAtZero: fromZero },
      },
    };
    // Chart.js sizes a chart by its frame, which the caller has yet to put in the page.
    queueMicrotask(() => {
      Chart.defaults.color = ui.colour("muted");
      Chart.defaults.borderColor = ui.colour("rule");
      new Chart(canvas, { type: "line", data: { datasets: series.map(dataset) }, options });
    });
    return ui.element("div.chart", canvas);
  },

  /**
   * @param {?string} svg From `svg_from_dot`; null where Graphviz was missing.
   * @returns {HTMLElement}
   */
  drawing(svg) {
    if (!svg) return ui.element("p.note", "Install Graphviz to have this drawn.");
    const drawing = new DOMParser().parseFromString(svg, "text/html").querySelector("svg");
    return ui.element("div.drawing", drawing);
  },
};
