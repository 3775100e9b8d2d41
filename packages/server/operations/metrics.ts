import type { Counter, Gauge } from "prom-client";
import { TautlineError } from "../../bytes/index.ts";
import type { MetricsRegistry } from "./options.ts";
import type { Reading, Sample } from "./readings.ts";

export interface Metrics {
  readonly registry: MetricsRegistry;
  /** Takes them out of the registry again. */
  remove(): void;
}

/** Loads prom-client and registers metrics that do all their work when they are scraped. */
export async function registerMetrics(
  given: MetricsRegistry | undefined,
  readings: readonly Reading[],
  takeSample: () => Sample,
): Promise<Metrics> {
  const prometheus = await load();
  const registry: MetricsRegistry = given ?? new prometheus.Registry();
  const names: string[] = [];
  const remove = (): void => {
    for (const name of names.splice(0)) registry.removeSingleMetric(name);
  };
  let sample: Sample | undefined;

  for (const { name: suffix, help, label, read } of readings) {
    const name = `tautline_${suffix}`;
    const collect = (): void => {
      // A registry collects all its metrics in one go, so they share a sample.
      if (!sample) queueMicrotask(() => (sample = undefined));
      sample ??= takeSample();
      const values = read(sample);
      metric.reset();
      if (typeof values === "number") metric.inc(values);
      else for (const [key, value] of values) metric.inc({ [label as string]: key }, value);
    };
    const settings = { name, help, labelNames: label ? [label] : [], registers: [], collect };
    const metric: Counter | Gauge = new prometheus[name.endsWith("_total") ? "Counter" : "Gauge"](settings);
    try {
      registry.registerMetric(metric as never);
    } catch (cause) {
      remove();
      throw new TautlineError("bad-option", `metrics.registry has ${name} already: give each server its own`, {
        cause,
      });
    }
    names.push(name);
  }
  return { registry, remove };
}

async function load(): Promise<typeof import("prom-client")> {
  try {
    // Inside `try`, bundlers let a package be missing.
    return await import("prom-client");
  } catch (cause) {
    throw new TautlineError("missing-package", "`metrics` needs prom-client: run `npm install prom-client`", { cause });
  }
}
