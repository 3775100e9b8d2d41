import { EventEmitter } from "eventemitter3";
import { expect, test } from "vitest";
import { emitSafely, isolateListeners } from "./emitter.ts";

class Emitter extends EventEmitter {}
isolateListeners(Emitter);

function setUp() {
  const emitter = new Emitter();
  const reported: unknown[] = [];
  const emit = (event: string, value?: number) => emitSafely(emitter, (error) => reported.push(error), event, value);
  return { emitter, reported, emit };
}

function fail(): never {
  throw "thrown";
}

test("every listener runs, whatever those before it throw or reject with", async () => {
  const { emitter, reported, emit } = setUp();
  const heard: unknown[] = [];
  emitter.on("a", fail).once("a", fail);
  emitter.addListener("a", () => Promise.reject("rejected")).on("a", (value) => heard.push(value));
  expect([emit("a", 1), emit("a", 2), emit("b")]).toEqual([true, true, false]);
  await Promise.resolve();
  expect([heard, reported]).toEqual([
    [1, 2],
    ["thrown", "thrown", "thrown", "rejected", "rejected"],
  ]);
});

test("contexts, once, off and listeners work as in eventemitter3", () => {
  const { emitter, emit } = setUp();
  const heard: unknown[] = [];
  function listener(this: unknown): void {
    heard.push(this === emitter ? "emitter" : this);
  }
  emitter.on("a", listener, "ann").on("a", listener, "bob").once("a", listener);
  expect(emitter.listeners("a")).toEqual([listener, listener, listener]);
  emit("a");
  emitter.off("a", listener, "ann");
  emit("a");
  emitter.removeListener("a", listener);
  expect([emit("a"), heard]).toEqual([false, ["ann", "bob", "emitter", "bob"]]);
  expect(() => emitter.on("a", 1 as never)).toThrow(TypeError);
});

test("the game's own emit still throws to its caller, even inside one of ours", () => {
  const { emitter, reported, emit } = setUp();
  emitter.on("theirs", fail).on("ours", () => expect(() => emitter.emit("theirs")).toThrow("thrown"));
  emitter.on("ours", fail);
  emit("ours");
  expect(reported).toEqual(["thrown"]);
  expect(() => emitter.emit("theirs")).toThrow("thrown");
});
