import type { Plugin } from "vite";
import { buildPlugin } from "./build.ts";
import { devPlugin } from "./dev.ts";
import { checkOptions, type PluginOptions } from "./options.ts";
import { panelPlugin } from "./panel-plugin.ts";
import { ProtoGenerator } from "./proto.ts";

export type { PluginOptions };

/** Runs a game's server inside Vite's dev server, and builds it beside the page. See docs/vite.md. */
export function tautline(options: PluginOptions = {}): Plugin[] {
  const settings = checkOptions(options);
  const proto = new ProtoGenerator(settings.proto);
  return [buildPlugin(settings, proto), devPlugin(settings, proto), ...(settings.panel ? [panelPlugin()] : [])];
}
