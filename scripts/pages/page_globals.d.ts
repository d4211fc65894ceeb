// What experiments/report/assets gives the script of every page, as far as the checked ones use it.
type Content = Node | string | number | null | undefined;
type Children = (Content | Content[])[];

declare const ui: {
  number(value: number): string;
  percent(share: number, decimals?: number): string;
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

// Each page's script says what its own data is.
declare const data: unknown;
