import { badOption, checkBoolean } from "../bytes/index.ts";
import { optionWarner } from "../core/index.ts";

/** Paths are relative to Vite's root. */
export interface PluginOptions {
  /** The module whose default export is what `createServer` returned. Default: `"server.ts"`. */
  readonly server?: string;
  /** A production program of your own, built into `dist/server.js`. Default: one that calls `serve` of `tautline/serve`. */
  readonly entry?: string;
  /** Whether to generate code from `.proto` files with protobufjs, or a shell command that does it. Default: true. */
  readonly proto?: boolean | string;
  /** Adds the network panel to the page in development. Default: true. */
  readonly panel?: boolean;
  /** The folder of the recorded links that the panel offers. Default: `"traces"`. */
  readonly traces?: string;
}

export type Settings = Required<Omit<PluginOptions, "entry">> & Pick<PluginOptions, "entry">;

/** The name of the server's environment in Vite's configuration. */
export const GAME_ENVIRONMENT = "game";

export function checkOptions(options: PluginOptions): Settings {
  if (typeof options !== "object" || !options) {
    throw badOption("The options of tautline()", 'like { server: "server.ts" }', options);
  }
  optionWarner(console.warn)("tautline()", options, ["server", "entry", "proto", "panel", "traces"]);
  const { server = "server.ts", entry, proto = true, panel = true, traces = "traces" } = options;
  return {
    server: checkText("server", "the path of a module", server),
    entry: entry === undefined ? undefined : checkText("entry", "the path of a module", entry),
    proto: typeof proto === "boolean" ? proto : checkText("proto", "true, false or a command", proto),
    panel: checkBoolean("panel", panel),
    traces: checkText("traces", "the path of a folder", traces),
  };
}

function checkText(name: string, expected: string, value: unknown): string {
  if (typeof value !== "string" || value.trim() === "") throw badOption(name, expected, value);
  return value.trim();
}
