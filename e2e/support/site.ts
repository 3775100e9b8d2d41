import { mkdtemp, rm } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type InlineConfig, type Plugin, preview } from "vite";

/** No `unsafe-eval`, no `wasm-unsafe-eval`, no inline script, no `blob:` worker. */
const POLICY = "default-src 'self'; img-src data:; connect-src http://127.0.0.1:* ws://127.0.0.1:*";

const LONG = { name: "long", test: /node_modules[\\/]long[\\/]/ };

/** Gives every file the policy, and makes `/?isolated` cross-origin isolated. */
const headers: Plugin = {
  name: "test-page-headers",
  configurePreviewServer(server) {
    server.middlewares.use((request, response, next) => {
      const isolated = request.url?.endsWith("?isolated");
      response.setHeader("content-security-policy", POLICY);
      if (isolated) response.setHeader("cross-origin-opener-policy", "same-origin");
      // An isolated page starts only workers whose script says this too.
      if (isolated || request.url?.endsWith(".js")) response.setHeader("cross-origin-embedder-policy", "require-corp");
      next();
    });
  },
};

/** Playwright's global set-up: builds the test page once, and serves it until the returned function is called. */
export default async function serveSite(): Promise<() => Promise<void>> {
  const outDir = await mkdtemp(join(tmpdir(), "tautline-page-"));
  const config: InlineConfig = {
    configFile: fileURLToPath(new URL("../../vite.config.ts", import.meta.url)),
    root: fileURLToPath(new URL("page", import.meta.url)),
    logLevel: "warn",
    // `long` gets a file of its own, so that the page can tell its breach of the policy from one of ours.
    build: { outDir, emptyOutDir: true, rolldownOptions: { output: { codeSplitting: { groups: [LONG] } } } },
  };
  await build(config);
  const listen = { host: "127.0.0.1", port: 0, allowedHosts: [".test"] };
  const server = await preview({ ...config, plugins: [headers], preview: listen });
  process.env.TAUTLINE_TEST_SITE = `http://127.0.0.1:${(server.httpServer.address() as AddressInfo).port}`;
  return async () => {
    await server.close();
    await rm(outDir, { recursive: true });
  };
}
