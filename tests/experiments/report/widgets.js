const names = [data.name, "other"];
ui.fill(
  "all",
  ui.figures([["Name", data.name], ["Games", 1200]]),
  ui.section("Table", ui.table(["Name", "Count"], [[data.name, 12345.6], [data.broken, 0.5]])),
  ui.section("Wide", ui.table(Array(12).fill("Heading"), [["MidrangeSecretHunter", ...Array(11).fill(123456)]])),
  ui.section(
    "Heat",
    ui.heatMap({
      rows: names,
      columns: names,
      values: [[null, 0.75], [1, -0.001]],
      intervals: [[{}, { low: 0.7, high: 0.8 }], [{ low: 0.2, high: 1 }, { low: -0.1, high: 0.1 }]],
      tooltip: (row, column) => `row ${row}, column ${column}`,
    }),
  ),
  ui.section("Intervals", ui.intervalPlot([{ label: data.name, value: 10, low: -20, high: 40 }], { reference: 0 })),
  ui.section(
    "Zeros",
    ui.number(-0),
    ui.intervalPlot([{ label: "RenoKazakusDragonPriest", value: -0.01, low: -0.02, high: 1 }], { format: (value) => value.toFixed(1) }),
  ),
  ui.section("Lines", ui.lineChart({ xLabel: "x", yLabel: "y", series: [{ label: data.name, points: [{ x: 0, y: 1 }] }] })),
  ui.section("Graph", ui.drawing(data.svg)),
);
