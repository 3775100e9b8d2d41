import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { TautlineError } from "../bytes/index.ts";
import { GAME_ENVIRONMENT, type Settings } from "./options.ts";
import type { ProtoGenerator } from "./proto.ts";

const PROGRAM = "virtual:tautline/program";
const PAGE_FOLDER = "page";

/** The absolute path of the module that an option names. */
export function findModule(root: string, option: "server" | "entry", path: string): string {
  const file = normalizePath(resolve(root, path));
  if (existsSync(file)) return file;
  throw new TautlineError("bad-option", `${file} does not exist: name your module with tautline({ ${option}: "..." })`);
}

/** Has one `vite build` make both the page and the server. */
export function buildPlugin(settings: Settings, proto: ProtoGenerator): Plugin {
  return {
    name: "tautline:build",
    apply: "build",

    config({ build }) {
      const outDir = build?.outDir ?? "dist";
      const game = {
        outDir,
        // The page is in there, and a server that is running may be serving it.
        emptyOutDir: false,
        copyPublicDir: false,
        sourcemap: build?.sourcemap,
        rolldownOptions: { input: { server: PROGRAM } },
      };
      return {
        builder: {},
        environments: {
          client: { build: { outDir: `${outDir}/${PAGE_FOLDER}` } },
          [GAME_ENVIRONMENT]: { consumer: "server", build: game },
        },
      };
    },

    configEnvironment(name, { resolve }) {
      // Vite would bundle a linked Tautline, whose own dependencies the project then could not find.
      const isKeptOut = name === GAME_ENVIRONMENT && resolve?.noExternal !== true;
      return isKeptOut ? { resolve: { external: ["tautline"] } } : undefined;
    },

    buildStart() {
      return proto.update(this.environment.config.root);
    },

    resolveId(id) {
      if (id !== PROGRAM) return undefined;
      return settings.entry ? findModule(this.environment.config.root, "entry", settings.entry) : `\0${PROGRAM}`;
    },

    load(id) {
      if (id !== `\0${PROGRAM}`) return undefined;
      return `
        import { serve } from "tautline/serve";
        import server from ${JSON.stringify(findModule(this.environment.config.root, "server", settings.server))};
        await serve(server, { page: new URL("${PAGE_FOLDER}", import.meta.url) });`;
    },
  };
}
