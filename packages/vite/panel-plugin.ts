import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";

const PANEL = normalizePath(fileURLToPath(new URL(`panel/panel${extname(import.meta.url)}`, import.meta.url)));
const PREFIX = "\0tautline-panel:";

/** What a page gets in place of each of these modules: the same exports, with one of them watched by the panel. */
const WRAPPERS: Record<string, string> = {
  "tautline/client": `
    import { connect as plainConnect } from "tautline/client";
    import { addClient } from ${JSON.stringify(PANEL)};
    export async function connect(url, options) {
      const client = await plainConnect(url, options);
      addClient(client, import.meta.hot, () => import("tautline/overlay"));
      return client;
    }`,
  "tautline/sync": `
    import { joinWorld as plainJoinWorld } from "tautline/sync";
    import { addWorld } from ${JSON.stringify(PANEL)};
    export function joinWorld(client, ...rest) {
      const world = plainJoinWorld(client, ...rest);
      addWorld(client, world);
      return world;
    }`,
};

/** Gives the panel each client that a page connects, so that neither the game nor the SDK has code for it. */
export function panelPlugin(): Plugin {
  return {
    name: "tautline:panel",
    apply: (_, { command, mode }) => command === "serve" && mode !== "test",
    applyToEnvironment: ({ name }) => name === "client",
    enforce: "pre",

    config() {
      // Vite reloads the page when it finds a dependency late. It bundles an installed package, and of a linked one only
      // the dependencies.
      const isInstalled = PANEL.includes("/node_modules/");
      return { optimizeDeps: { include: [isInstalled ? "tautline/overlay" : "tautline > uplot"] } };
    },

    resolveId(id, importer, options) {
      // Vite's search for dependencies must find the real modules.
      const isScan = "scan" in options && options.scan;
      return Object.hasOwn(WRAPPERS, id) && !isScan && !importer?.startsWith(PREFIX) ? PREFIX + id : undefined;
    },

    load(id) {
      const name = id.slice(PREFIX.length);
      return id.startsWith(PREFIX) ? `export * from "${name}";${WRAPPERS[name]}` : undefined;
    },
  };
}
