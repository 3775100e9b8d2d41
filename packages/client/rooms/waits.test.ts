import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { deferred, type Fields, type JoinedRoom } from "../../core/index.ts";
import type { RoomsParts } from "./parts.ts";
import { Waits } from "./waits.ts";

const MATCH = { id: "match", queue: "doubles" } as JoinedRoom;

/** A player whose party has been summoned, and who has answered. Only then does it call `queue` itself. */
async function broughtAlong() {
  const handlers = new Map<string, (fields: Fields) => void>();
  const parts = {
    registry: { control: { "rooms.summoned": "summoned", "rooms.dequeued": "dequeued" } },
    handlers: { add: handlers.set.bind(handlers) },
  };
  const reply = deferred<JoinedRoom>();
  const accepted: unknown[] = [];
  const waits = new Waits(parts as unknown as RoomsParts, (name, { summons }) => {
    if (name === "accept") accepted.push(summons);
    return reply.promise;
  });
  const summon = (summons: string, wait: number) => handlers.get("summoned")?.({ summons, wait });
  summon("first", 0);
  await nextTurn();
  return { waits, reply, accepted, summon };
}

test("a late caller takes no second match, whose summons comes together with its seat in the first", async () => {
  const { waits, reply, accepted, summon } = await broughtAlong();
  const wait = waits.start("doubles", {});
  reply.resolve(MATCH);
  summon("second", 1);
  expect(await wait).toBe(MATCH);
  await nextTurn();
  expect(accepted).toEqual(["first"]);
});

test("a late caller that aborts resolves after all, if its party's match starts", async () => {
  const { waits, reply } = await broughtAlong();
  const controller = new AbortController();
  const wait = waits.start("doubles", { signal: controller.signal });
  controller.abort();
  await nextTurn();
  reply.resolve(MATCH);
  expect(await wait).toBe(MATCH);
});
