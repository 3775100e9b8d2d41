// For `node --import`: gives a test's child process the same older package as the test has. See vitest.config.ts.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

const [name, alias] = process.env.TAUTLINE_TEST_ALIAS?.split("=") ?? [];

if (alias && isMainThread) register(import.meta.url);

export function resolve(specifier, context, next) {
  return next(specifier === name ? alias : specifier, context);
}
