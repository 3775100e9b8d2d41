import { badOption, checkFunction, TautlineError } from "../../bytes/index.ts";

/** A `Registry` of prom-client, described here so that these types do not need the package. */
export interface MetricsRegistry {
  readonly contentType: string;
  registerMetric(metric: never): void;
  removeSingleMetric(name: string): void;
  metrics(): Promise<string>;
}

export interface MetricsOptions {
  /** Where the game's TCP port serves them, or false to serve `registry` yourself. Default: `"/metrics"`. */
  readonly path?: string | false;
  /** If set, a scraper must send `Authorization: Bearer <token>`. Default: none, and anyone may read them. */
  readonly token?: string;
  /** Your own registry, to which Tautline's metrics are added. Default: a new one. */
  readonly registry?: MetricsRegistry;
}

export function checkMetrics(given: boolean | MetricsOptions = false): MetricsOptions | undefined {
  if (given === false) return undefined;
  if (given !== true && (typeof given !== "object" || !given)) throw badOption("metrics", "true or options", given);
  const { path = "/metrics", token, registry }: MetricsOptions = given === true ? {} : given;
  if (token !== undefined && (typeof token !== "string" || token === "")) {
    throw new TautlineError("bad-option", "metrics.token must be some text: leave it out to need none");
  }
  if (registry !== undefined) checkFunction("metrics.registry.registerMetric", registry?.registerMetric);
  return { path: path === false ? false : checkPath("metrics.path", path), token, registry };
}

/** The path of the health route, if there is one. */
export function checkHealth(given: boolean | string = false): string | undefined {
  return given === false ? undefined : checkPath("health", given === true ? "/health" : given);
}

function checkPath(name: string, path: unknown): string {
  if (typeof path === "string" && /^\/[^?#\s]*$/.test(path)) return path;
  throw badOption(name, 'a path that starts with "/"', path);
}
