import type { Runtime } from "../core/index.ts";

/** Random text in base64url. `bytes` is a multiple of 3, so there is no padding. */
export function randomId(runtime: Runtime, bytes: number): string {
  const base64 = btoa(String.fromCharCode(...runtime.randomBytes(bytes)));
  return base64.replaceAll("+", "-").replaceAll("/", "_");
}
