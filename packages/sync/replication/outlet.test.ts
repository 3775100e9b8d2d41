import { expect, test } from "vitest";
import { UNRELIABLE_LANE, UNREPAIRED_LANE } from "../../core/index.ts";
import { Outlet } from "./outlet.ts";

const SPAN_MS = 50;

/** A link that has just proved to carry 3,000 B a snapshot, and whose limit congestion control has then lifted. */
function afterBottleneck() {
  const budget = { rateBytes: 1500, bottleneckBytes: 3000, windowBytes: 1e6, queuedBytes: 0, congestion: {} };
  const lanes: number[] = [];
  const peer = { send() {}, sendBudget: () => budget, sendOnLane: (lane) => lanes.push(lane) };
  const outlet = new Outlet(peer, "sync.snapshot", SPAN_MS);
  outlet.open();
  Object.assign(budget, { rateBytes: 60_000, bottleneckBytes: 0 });
  const allowanceAfter = (ms) => Array.from({ length: ms / SPAN_MS }, () => outlet.open()).at(-1);
  const laneOf = (bytes) => {
    outlet.plan(bytes, false);
    outlet.send(new Uint8Array(1000));
    return lanes.at(-1);
  };
  return { allowanceAfter, laneOf };
}

test("snapshots stay near the rate that a link last carried, and then take all that is offered", () => {
  const { allowanceAfter } = afterBottleneck();
  expect(allowanceAfter(1000)).toBeLessThan(4000);
  expect(allowanceAfter(9000)).toBeGreaterThan(45_000);
});

test("repair that would not have fitted that rate waits until it is forgotten", () => {
  const { allowanceAfter, laneOf } = afterBottleneck();
  allowanceAfter(10_000);
  expect(laneOf(2000)).toBe(UNREPAIRED_LANE);
  allowanceAfter(25_000);
  expect(laneOf(2000)).toBe(UNRELIABLE_LANE);
});
