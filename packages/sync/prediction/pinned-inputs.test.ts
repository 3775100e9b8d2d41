import { expect, test } from "vitest";
import { Packet } from "../../bytes/index.ts";
import { Cursor } from "../schema/varint.ts";
import { Keys } from "../testing/arena.ts";
import { MAX_OVERDUE_INPUTS } from "./input-format.ts";
import { InputSender } from "./input-sender.ts";
import { PendingInputs } from "./pending-inputs.ts";
import { PinnedInputs } from "./pinned-inputs.ts";

/** Both ends. Each input's `dx` is its number. */
function connect(offset: number) {
  const [sender, pending, pinned] = [new InputSender(Keys), new PendingInputs(), new PinnedInputs(Keys)];
  pending.offset = offset;
  function send(count: number): void {
    for (let left = count; left > 0; left--) {
      const input = sender.push({ dx: sender.sequence + 1 });
      pending.push(sender.sequence, input, 0);
    }
    const packet = new Packet(4096);
    packet.end = 0;
    pending.appendPin(packet, pinned.received);
    sender.appendTo(packet);
    pinned.receive(new Cursor().reset(packet.subarray()));
    sender.acknowledge(pinned.received);
  }
  function tick(number: number): number[] {
    const applied: number[] = [];
    pinned.tick(number, ({ dx }) => applied.push(dx));
    return applied;
  }
  return { send, tick };
}

test("an early input waits for its tick, and a late one delays no other", () => {
  const { send, tick } = connect(10);
  send(2);
  expect([10, 11, 12, 13].map(tick)).toEqual([[], [1], [2], []]);
  send(3);
  expect([14, 15].map(tick)).toEqual([[3, 4], [5]]);
});

test("a player who pins a flood of inputs to the past still gets one a tick", () => {
  const { send, tick } = connect(-1e6);
  let applied = 0;
  for (let number = 1; number <= 100; number++) {
    send(10);
    applied += tick(number).length;
  }
  expect(applied).toBe(100 + MAX_OVERDUE_INPUTS - 1);
});
