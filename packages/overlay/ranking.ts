import { append, COLOURS } from "./chart.ts";
import { type Rate, Rates, type Totals } from "./rates.ts";

/** Rows stay when they are empty, so that the overlay keeps its height. */
const ROWS = 3;

/** A table of the few names that take the most bytes now, with a column for each direction. */
export class Ranking {
  readonly #rates = new Rates();
  readonly #rows: { name: HTMLElement; values: HTMLElement[] }[];

  constructor(parent: HTMLElement, title: string, directions: readonly string[]) {
    const table = append(parent, "table", "");
    table.ariaLabel = title;
    const head = append(table, "tr", "");
    append(append(head, "th", ""), "b", "", title);
    for (const direction of directions) append(head, "th", "", `${direction} kB/s`);
    this.#rows = Array.from({ length: ROWS }, () => {
      const row = append(table, "tr", "");
      const name = append(row, "td", "");
      const values = directions.map((_, direction) => {
        const value = append(row, "td", "");
        value.style.color = COLOURS[direction];
        return value;
      });
      return { name, values };
    });
  }

  add(totals: Totals, seconds: number): void {
    const rates = this.#rates.update(totals, seconds);
    for (const [index, { name, values }] of this.#rows.entries()) {
      const rate: Rate | undefined = rates[index];
      name.textContent = rate?.name ?? "";
      for (const [direction, value] of values.entries()) {
        value.textContent = rate ? formatKilobytes(rate.bytesPerSecond[direction]) : "";
      }
    }
  }
}

/** Inputs and chat take well under 1 kB/s, so small rates keep two decimals. */
function formatKilobytes(bytes: number): string {
  return (bytes / 1000).toFixed(bytes < 10_000 ? 2 : bytes < 100_000 ? 1 : 0);
}
