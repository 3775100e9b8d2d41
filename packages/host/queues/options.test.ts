import { expect, test } from "vitest";
import { defineProtocol } from "../../core/index.ts";
import { checkHostOptions } from "../options.ts";

function check(queues: unknown, warn: (message: string) => void = () => {}) {
  const options = { protocol: defineProtocol({}), logger: { warn, error: warn }, queues };
  return checkHostOptions("createServer", options as never).queueSettings;
}

test("there are no queues by default", () => {
  expect(check(undefined)).toEqual([]);
});

test("a queue needs only its number of players", () => {
  const [queue] = check({ duel: { players: 2 } });
  expect(queue).toMatchObject({ name: "duel", teams: 1, teamSize: 2, range: 100, widenPerSecond: 25 });
  expect([queue.maxRange, queue.rating(undefined as never)]).toEqual([Infinity, 0]);
});

test("keeps what is given, zero included", () => {
  const given = { players: 6, teams: 3, rating: () => 1, range: 0, widenPerSecond: 0, maxRange: 0 };
  expect(check({ trio: given })).toEqual([{ ...given, name: "trio", teamSize: 2 }]);
});

test.each([
  [null, "queues"],
  [[{ players: 2 }], "queues"],
  [{ " ": { players: 2 } }, "name"],
  [{ ["x".repeat(65)]: { players: 2 } }, "name"],
  [{ duel: 2 }, "queues.duel"],
  [{ duel: {} }, "queues.duel.players"],
  [{ duel: { players: 0 } }, "queues.duel.players"],
  [{ duel: { players: 1025 } }, "queues.duel.players"],
  [{ duel: { players: 5, teams: 2 } }, "a multiple of its 2 teams"],
  [{ duel: { players: 2, teams: 3 } }, "queues.duel.teams"],
  [{ duel: { players: 2, rating: 1500 } }, "queues.duel.rating"],
  [{ duel: { players: 2, range: -1 } }, "queues.duel.range"],
  [{ duel: { players: 2, widenPerSecond: Number.NaN } }, "queues.duel.widenPerSecond"],
  [{ duel: { players: 2, maxRange: "400" } }, "queues.duel.maxRange"],
])("refuses %j, and says what is at fault", (queues, fault) => {
  const error = expect.objectContaining({ code: "bad-option", message: expect.stringContaining(fault) });
  expect(() => check(queues)).toThrow(error);
});

test("warns of an option that it does not know", () => {
  const warnings: string[] = [];
  check({ duel: { players: 2, team: 2 } }, (message) => warnings.push(message));
  expect(warnings).toEqual([expect.stringMatching(/queues\.duel.*team|team.*queues\.duel/)]);
});
