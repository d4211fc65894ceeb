// What experiments/report/assets gives the script of every page, as far as the checked ones use it.
type Content = Node | string | number | null | undefined;
type Children = (Content | Content[])[];
type Difference = { value: number; low: number; high: number; games: number };

declare const ui: {
  colour(name: string): string;
  number(value: number): string;
  percent(share: number, decimals?: number): string;
  signedPoints(share: number): string;
  explain<Target extends HTMLElement>(element: Target, text: string): Target;
  figures(figures: [string, Content, Content?][]): HTMLElement;
  heatMap(map: {
    rows: string[];
    columns: string[];
    values: (number | null)[][];
    intervals?: ({ low: number; high: number } | null)[][];
    middle?: number;
    reach?: number;
    format?: (value: number) => string;
    tooltip?: (row: number, column: number) => string;
  }): HTMLElement;
  lineChart(chart: {
    series: { label: string; points: { x: number; y: number }[] }[];
    xLabel: string;
    yLabel: string;
  }): HTMLElement;
  differenceMap(rows: string[], columns: string[], cells: (Difference | null)[][]): HTMLElement;
  element(selector: string, ...children: Children): HTMLElement;
  fill(target: HTMLElement | string, ...children: Children): HTMLElement;
  section(heading: string, ...children: Children): HTMLElement;
  table(headings: string[], rows: Content[][]): HTMLElement;
  intervalPlot(
    estimates: { label: Content; value: number; low: number; high: number }[],
    options?: { reference?: number; format?: (value: number) => string },
  ): HTMLElement;
  download(file: string, text: string): HTMLElement;
  drawing(svg: string): HTMLElement;
};

declare class Chart {
  static defaults: { color: string; borderColor: string };
  constructor(canvas: string, configuration: object);
  update(): void;
}

// Each page's script says what its own data is.
declare const data: unknown;
