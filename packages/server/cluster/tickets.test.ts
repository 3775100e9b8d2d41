import { expect, test } from "vitest";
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
  // It has been forgotten by now, and the clock goes back.
  expect(() => tickets.redeem(ticket, 0)).toThrow(/expired/);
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
