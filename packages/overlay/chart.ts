import uPlot from "uplot";

export interface Graph {
  readonly title: string;
  readonly unit: string;
  /** The scale reaches at least this, so that noise on a quiet link does not look like trouble. */
  readonly leastTop: number;
  /** Decimals of a value under 10. Default: 1. */
  readonly digits?: number;
  readonly lines: readonly { readonly label: string }[];
}

/** Samples on show. */
const SAMPLES = 80;
const HEIGHT_PX = 34;
/** Blue and orange, which stay apart for colour-blind eyes. */
export const COLOURS = ["#5cc8ff", "#ffb454"];

export function append(parent: ParentNode, tag: string, className: string, text = ""): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

/** One graph: a title, the present values as text, and their recent past. */
export class Chart {
  readonly #graph: Graph;
  readonly #values: HTMLElement[];
  readonly #frame: HTMLElement;
  readonly #plot: uPlot;
  readonly #times: number[] = Array.from({ length: SAMPLES }, (_, index) => index);
  readonly #series: (number | null)[][];

  constructor(parent: HTMLElement, graph: Graph) {
    const figure = append(parent, "figure", "");
    const caption = append(figure, "figcaption", "");
    append(caption, "b", "", graph.title);
    this.#graph = graph;
    this.#values = graph.lines.map((_, index) => {
      const value = append(caption, "span", "");
      value.style.color = COLOURS[index];
      return value;
    });
    append(caption, "span", "", graph.unit);
    this.#frame = append(figure, "div", "frame");
    this.#series = graph.lines.map(() => new Array(SAMPLES).fill(null));
    const lines = graph.lines.map((_, index) => {
      return { stroke: COLOURS[index], fill: `${COLOURS[index]}22`, width: 1.25, points: { show: false } };
    });
    const options: uPlot.Options = {
      width: 1,
      height: HEIGHT_PX,
      padding: [1, 0, 1, 0],
      legend: { show: false },
      cursor: { show: false },
      axes: [{ show: false }, { show: false }],
      scales: { x: { time: false }, y: { range: (_, __, max) => [0, Math.max(graph.leastTop, 1.1 * max)] } },
      series: [{}, ...lines],
    };
    this.#plot = new uPlot(options, [this.#times, ...this.#series], this.#frame);
  }

  /** Takes one value for each line. */
  add(values: readonly number[]): void {
    const { lines, digits = 1 } = this.#graph;
    for (const [index, value] of values.entries()) {
      this.#series[index].shift();
      this.#series[index].push(value);
      this.#values[index].textContent = `${lines[index].label} ${Number(value.toFixed(value < 10 ? digits : 0))}`;
    }
    const width = this.#frame.clientWidth;
    if (width === 0) return;
    if (width !== this.#plot.width) this.#plot.setSize({ width, height: HEIGHT_PX });
    this.#plot.setData([this.#times, ...this.#series]);
  }

  destroy(): void {
    this.#plot.destroy();
  }
}
