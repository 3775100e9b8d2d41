import { append, Chart } from "./chart.ts";

/** What the overlay reads of a view's `correction`. */
export interface SizedCorrection {
  readonly id: number;
  readonly field: string;
  readonly size: number;
  readonly angle: number;
}

/** The events of what `joinWorld` returns. */
export interface CorrectionSource {
  on(event: "correction", listener: (correction: SizedCorrection) => void): unknown;
  off(event: "correction", listener: (correction: SizedCorrection) => void): unknown;
}

const GRAPH = {
  title: "Corrections",
  unit: "",
  leastTop: 0.1,
  digits: 2,
  lines: [{ label: "size" }, { label: "rad" }],
};

/** Graphs the largest correction of each sample, and names the last such. */
export class CorrectionChart {
  readonly #source: CorrectionSource;
  readonly #chart: Chart;
  readonly #cause: HTMLElement;
  #largest: SizedCorrection | undefined;
  #angle = 0;

  constructor(parent: HTMLElement, source: CorrectionSource) {
    this.#source = source;
    this.#chart = new Chart(parent, GRAPH);
    this.#cause = append(parent, "div", "cause", "None so far");
    source.on("correction", this.#take);
  }

  sample(): void {
    const largest = this.#largest;
    this.#chart.add([largest?.size ?? 0, this.#angle]);
    if (largest) this.#cause.textContent = `Last: ${largest.field} of entity ${largest.id}`;
    this.#largest = undefined;
    this.#angle = 0;
  }

  destroy(): void {
    this.#source.off("correction", this.#take);
    this.#chart.destroy();
  }

  readonly #take = (correction: SizedCorrection): void => {
    if (!this.#largest || correction.size > this.#largest.size) this.#largest = correction;
    this.#angle = Math.max(this.#angle, correction.angle);
  };
}
