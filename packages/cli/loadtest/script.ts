import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { TautlineError } from "../../bytes/index.ts";
import type { Client, ConnectOptions } from "../../client/node.ts";
import { defineProtocol, type Protocol } from "../../core/index.ts";

/** What a script gets beside its client. */
export interface Player {
  /** From 0, in the order of joining. */
  readonly index: number;
  /** Aborts when this player's connection closes or the test ends. */
  readonly signal: AbortSignal;
  /** Calls `action` this many times a second until `signal` aborts. */
  every(hertz: number, action: () => unknown): void;
  /** Adds a time to the results, which give its percentiles under `name`. */
  record(name: string, ms: number): void;
}

/** The exports of a user's module. */
export interface Script {
  readonly protocol: Protocol;
  /** Called once for each player, as soon as it has connected. The player stays when it returns. */
  play(client: Client, player: Player): unknown;
  /** Options for one player's `connect`, over those of the flags. */
  options?(index: number): Partial<ConnectOptions> | Promise<Partial<ConnectOptions>>;
}

const IDLE: Script = { protocol: {}, play: () => {} };

/** Throws `bad-option` if the module does not load or is not a script. */
export async function loadScript(path: string | undefined): Promise<Script> {
  if (path === undefined) return IDLE;
  const refuse = (why: string): never => {
    throw new TautlineError("bad-option", `--script ${path} ${why}`);
  };
  const script: Script = await import(pathToFileURL(resolve(path)).href).catch((error: NodeJS.ErrnoException) =>
    error?.code === "ERR_UNKNOWN_FILE_EXTENSION"
      ? refuse('is not JavaScript: compile it, or install tsx and set NODE_OPTIONS="--import tsx"')
      : refuse(`did not load: ${error}`),
  );
  if (typeof script.play !== "function") refuse("must export a function play(client, player)");
  if (typeof (script.options ?? IDLE.play) !== "function") refuse("exports `options`, which must be a function");
  try {
    defineProtocol(script.protocol);
  } catch (error) {
    refuse(`must export the game's \`protocol\`: ${(error as Error).message}`);
  }
  return script;
}
