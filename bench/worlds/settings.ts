import { percentile } from "../report/measure.ts";

/** The flags that this suite heeds. */
export interface Settings {
  readonly firstSeed: number;
  readonly seeds?: number;
  readonly seconds?: number;
}

export const quantile = (values: number[], share: number): number =>
  percentile(Float64Array.from(values).sort(), share);
export const median = (values: number[]): number => quantile(values, 0.5);
