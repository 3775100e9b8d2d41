import { describe, expect, test } from "vitest";
import { Tickets } from "./tickets.ts";

const SECRET = "s".repeat(32);
const user = { name: "a private name", since: new Date(5), items: new Map([[1n, undefined]]) };
const issue = (carried: unknown = user, secret = SECRET): string =>
  new Tickets(secret, "a").issue(
    "b",
    { playerId: "p", roomsEntered: 2, roomId: "r", carried: { user: carried } },
    1000,
  );

test("a ticket is good once, on its node, until it expires", () => {
  const tickets = new Tickets(SECRET, "b");
  const ticket = issue();
  expect(() => new Tickets(SECRET, "c").redeem(ticket, 0)).toThrow(/another node/);
  expect(tickets.redeem(ticket, 999)).toEqual({ playerId: "p", roomsEntered: 2, roomId: "r", carried: { user } });
  expect(() => tickets.redeem(ticket, 999)).toThrow(/used already/);
  expect(() => tickets.redeem(issue(), 1000)).toThrow(/expired/);
  // The clock goes back.
  expect(() => tickets.redeem(ticket, 0)).toThrow(/used already/);
});

describe("a wall clock that was an hour ahead and is corrected", () => {
  const HOUR_MS = 3_600_000;
  const issuer = new Tickets(SECRET, "a");
  const issueAt = (nowMs: number): string =>
    issuer.issue("b", { playerId: "p", roomsEntered: 0, roomId: undefined, carried: undefined }, nowMs + 10_000);

  test("blocks no later ticket, and revives no spent one", () => {
    const tickets = new Tickets(SECRET, "b");
    const [before, during] = [issueAt(0), issueAt(HOUR_MS)];
    tickets.redeem(before, 0);
    tickets.redeem(during, HOUR_MS);
    tickets.redeem(issueAt(HOUR_MS + 60_000), HOUR_MS + 60_000);
    expect(tickets.redeem(issueAt(1000), 1000).playerId).toBe("p");
    for (const spent of [before, during]) expect(() => tickets.redeem(spent, 1000)).toThrow(/used already/);
  });

  test("does not keep expired tickets from being forgotten, beyond the last 10,000", () => {
    const tickets = new Tickets(SECRET, "b");
    const [during, early] = [issueAt(HOUR_MS), issueAt(0)];
    tickets.redeem(during, HOUR_MS);
    tickets.redeem(early, 0);
    for (let nowMs = 10; nowMs <= 100_100; nowMs += 10) tickets.redeem(issueAt(nowMs), nowMs);
    expect(() => tickets.redeem(during, 100_100)).toThrow(/used already/);
    // Only a clock that is set back can show what was forgotten.
    expect(tickets.redeem(early, 0).playerId).toBe("p");
  });
});

test("any change, another secret or another type makes it worthless", () => {
  const ticket = issue();
  const changed = Array.from(
    ticket,
    (old, at) => ticket.slice(0, at) + (old === "0" ? "é" : "0") + ticket.slice(at + 1),
  );
  const tickets = new Tickets(SECRET, "b");
  for (const bad of [...changed, issue(user, "t".repeat(32)), "", ".", null, 7, {}]) {
    expect(() => tickets.redeem(bad, 0)).toThrow(/not signed/);
  }
});

test("the user cannot be read from it, and stays behind unless it is plain data of a modest size", () => {
  const sealed = JSON.parse(issue().replace(/^.*?\./, "")).user;
  expect(Buffer.from(sealed, "base64url").includes(user.name)).toBe(false);
  for (const unfit of [new (class Account {})(), { save() {} }, "x".repeat(9000)]) {
    expect(new Tickets(SECRET, "b").redeem(issue(unfit), 0).carried).toBeUndefined();
  }
});
