const names = [data.name, "other"];
ui.fill(
  "all",
  ui.figures([["Name", data.name], ["Games", 1200]]),
  ui.section("Table", ui.table(["Name", "Count"], [[data.name, 12345.6], [data.broken, 0.5]])),
  ui.section("Heat", ui.heatMap({ rows: names, columns: names, values: [[null, 0.75], [0.25, null]] })),
  ui.section("Intervals", ui.intervalPlot([{ label: data.name, value: 10, low: -20, high: 40 }], { reference: 0 })),
  ui.section("Lines", ui.lineChart({ x: [0, 1, 2], series: [{ label: data.name, values: [1, null, 4] }] })),
  ui.section("Graph", ui.drawing(data.svg)),
);
