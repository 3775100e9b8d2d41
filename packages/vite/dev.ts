import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { Plugin, ViteDevServer } from "vite";
import { readEnvironment } from "../server/embed.ts";
import { forwardRequest, forwardUpgrade, isForGame } from "./forward.ts";
import { LINK_EVENT } from "./messages.ts";
import { GAME_ENVIRONMENT, type Settings } from "./options.ts";
import type { ProtoGenerator } from "./proto.ts";
import { Supervisor } from "./supervisor.ts";

/** Other files may be the server's own output, and one that it writes just before it fails would restart it for ever. */
const SOURCE_FILE = /\.([cm]?[jt]sx?|html|css)$/;

/** Puts the game's server behind the dev server's port, and restarts it when its code changes. */
export function devPlugin(settings: Settings, proto: ProtoGenerator): Plugin {
  /** By the game's environment in each dev server, because a plugin that was passed inline outlives a restart of Vite. */
  const supervisors = new WeakMap<object, Supervisor>();
  return {
    name: "tautline:dev",
    apply: "serve",

    config({ server }) {
      const { host, port } = readEnvironment();
      return {
        server: { host: server?.host ?? host, port: server?.port ?? port },
        // Node loads Tautline by itself, which is quicker than through Vite, even where it is a linked folder.
        environments: { [GAME_ENVIRONMENT]: { consumer: "server", resolve: { external: ["tautline"] } } },
      };
    },

    async configureServer(vite) {
      // Vitest reads the same configuration, and needs only the generated code.
      if (vite.config.mode === "test") return proto.update(vite.config.root);
      if (!vite.httpServer) {
        vite.config.logger.warn("Tautline: in middleware mode Vite has no port, so the game's server is not started");
        return proto.update(vite.config.root);
      }
      // Vite looks through the page's imports as it starts. An error comes again, and is shown, when the game starts.
      await proto.update(vite.config.root).catch(() => {});
      const supervisor = new Supervisor(vite, settings, proto);
      supervisors.set(vite.environments[GAME_ENVIRONMENT], supervisor);
      attach(vite, supervisor);
    },

    hotUpdate({ file, modules, server }) {
      const game = server.environments[GAME_ENVIRONMENT];
      const supervisor = supervisors.get(game);
      if (!supervisor) return undefined;
      const isProto = Boolean(settings.proto) && file.endsWith(".proto");
      const isServerCode = isProto || game.moduleGraph.getModulesByFile(file) !== undefined;
      const mayBeCure = supervisor.hasFailed && (modules.length > 0 || SOURCE_FILE.test(file));
      if (this.environment === game && (isServerCode || mayBeCure)) supervisor.restart();
      // The page is reloaded once, when the new server is ready for it.
      return isServerCode ? [] : undefined;
    },

    buildEnd() {
      return supervisors.get(this.environment)?.close();
    },
    perEnvironmentStartEndDuringDev: true,
  };
}

function attach({ httpServer, middlewares, ws }: ViteDevServer, supervisor: Supervisor): void {
  httpServer?.once("listening", () => supervisor.restart());
  middlewares.use(async (request, response, next) => {
    if (isForGame(request)) forwardRequest(request, response, await supervisor.ports());
    else next();
  });
  httpServer?.on("upgrade", async (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    if (!isForGame(request)) return;
    // Node has let go of the socket, so an error while it waits would be uncaught.
    socket.on("error", () => {});
    forwardUpgrade(request, socket, head, await supervisor.ports());
  });
  ws.on("vite:client:connect", (_, page) => supervisor.greet(page));
  ws.on(LINK_EVENT, (request) => supervisor.setLink(request));
}
