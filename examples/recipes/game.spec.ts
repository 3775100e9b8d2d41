import { expect, test } from "@jest/globals";
import { simulate } from "tautline/testing";
import { serveGame } from "./game.ts";
import { protocol } from "./protocol.ts";
import type { Score } from "./types.ts";

test("each tap counts once on a link that loses a fifth of its packets", async () => {
  const sim = simulate({ protocol, seed: 1, authenticate: () => ({ name: "Ann" }) });
  serveGame(sim.server);
  const client = await sim.connect({ conditions: { rttMs: 100, loss: 0.2 } });
  const scores: Score[] = [];
  client.handle("score", (score) => scores.push(score));
  await sim.until(client.rooms.quickJoin());

  for (let tap = 0; tap < 3; tap++) client.send("tap", null);
  await sim.runFor(5000);

  expect(scores.map(({ taps }) => taps)).toEqual([0, 1, 2, 3]);
  expect(scores[3].lastBy).toBe("Ann");
  await sim.close();
});
