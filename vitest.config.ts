import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { VIRTUAL_TESTS } from "./scripts/virtual-tests.ts";
import { sourceAliases } from "./vite.config.ts";

const CODEC_TESTS = [
  "packages/core/codec.test.ts",
  "packages/sync/*/{snapshots,inputs}.test.ts",
  "packages/sync/messages.test.ts",
];

/** e2e/package.spec.ts runs these, in the projects that it makes from the templates. */
const TEMPLATE_TESTS = "examples/{tiny,io,physics}/**";

/** Runs some tests again with an older version of a peer dependency, which package.json installs as `alias`. */
function withOlder(name: string, alias: string, include: string[]): TestProjectInlineConfiguration {
  return {
    extends: true,
    resolve: { alias: [{ find: new RegExp(`^${name}(?=/|$)`), replacement: alias }] },
    test: { name: alias, include, env: { TAUTLINE_TEST_ALIAS: `${name}=${alias}` } },
  };
}

export default defineConfig({
  resolve: { alias: sourceAliases("node") },
  test: {
    // A third of the tests' time is spent waiting for sockets and other processes.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: "all",
          include: ["{packages,examples,scripts,bench}/**/*.test.ts"],
          exclude: [...defaultExclude, ...VIRTUAL_TESTS, TEMPLATE_TESTS],
        },
      },
      { extends: true, test: { name: "virtual", include: VIRTUAL_TESTS, isolate: false } },
      withOlder("protobufjs", "protobufjs-oldest", CODEC_TESTS),
      withOlder("protobufjs", "protobufjs-7", CODEC_TESTS),
      withOlder("ioredis", "ioredis-oldest", ["packages/cluster/redis.test.ts"]),
      withOlder("prom-client", "prom-client-oldest", ["packages/server/operations/metrics.test.ts"]),
    ],
  },
});
