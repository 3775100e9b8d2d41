import { test as base } from "tautline/netsim/playwright";
import { Game, type GameOptions } from "./game.ts";
import { Match } from "./match.ts";
import type { PageOptions } from "./page/probe.ts";
import { type OpenOptions, Player, type Tab } from "./player.ts";

export { setTimeout as sleep } from "node:timers/promises";
export { expect } from "@playwright/test";

export interface PlayOptions extends OpenOptions {
  /** For `createServer`. */
  readonly server?: GameOptions;
  /** For `connect`, in the page. */
  readonly client?: PageOptions;
  /** Default: Playwright's `page`. */
  readonly tab?: Tab;
}

interface Fixtures {
  /** Starts a server behind `relay`, and closes it after the test. */
  startGame(options?: GameOptions): Promise<Game>;
  /** Starts a game, opens the test page and connects it. */
  play(options?: PlayOptions): Promise<Match>;
}

export const test = base.extend<Fixtures>({
  startGame: async ({ relay }, use) => {
    const games: Game[] = [];
    await use(async (options) => {
      const game = await Game.start(relay, options);
      games.push(game);
      return game;
    });
    await Promise.all(games.map(({ server }) => server.close()));
  },

  play: async ({ page, startGame }, use) => {
    await use(async (options = {}) => {
      const game = await startGame(options.server);
      const player = await Player.open(options.tab ?? page, options);
      return new Match(game, player, await player.connect(game.url, options.client));
    });
  },
});
