import type { Client } from "tautline/client";
import type { Player } from "../../packages/cli/loadtest/script.ts";
import { Bot, HERTZ, protocol } from "./game.ts";

export { protocol };

/** The script for `tautline loadtest`. */
export function play(client: Client<typeof protocol>, player: Player): void {
  const bot = new Bot();
  client.handle("world", (snapshot) => bot.receive(snapshot));
  player.every(HERTZ, () => client.send("input", bot.nextInput()));
}
