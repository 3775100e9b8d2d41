import { describe, expect, test } from "vitest";
import { Packet } from "../../bytes/index.ts";
import { UNRELIABLE_LANE } from "../../core/index.ts";
import { range } from "../../core/testing/payload.ts";
import { seededRandom } from "../../netsim/index.ts";
import { checkLimits } from "../limits.ts";
import { RateLimiter } from "./rate-limiter.ts";

const PER_SECOND = 1000;
const MESSAGE_BYTES = 10;
const STEP_MS = 20;

function setUp(resumeWindowMs = 30_000) {
  const limits = checkLimits({ messagesPerSecond: PER_SECOND, bytesPerSecond: PER_SECOND * MESSAGE_BYTES });
  const limiter = new RateLimiter(limits, resumeWindowMs, 0);
  const packet = new Packet(0);
  const arrive = (count: number, nowMs: number, lane = 0, inboxFull = false): void => {
    packet.lane = lane;
    packet.timeMs = nowMs;
    for (let index = 0; index < count; index++) {
      limiter.countMessage(packet, inboxFull);
      limiter.countBytes(MESSAGE_BYTES, nowMs);
    }
  };
  return { limiter, arrive };
}

describe("a client within the limits is never over them", () => {
  test("through any pauses and any speed of handling, beside a stream of inputs", () => {
    const failed = range(200).filter((seed) => {
      const random = seededRandom(seed);
      const { limiter, arrive } = setUp();
      // With an input at each step, this is up to 95% of the limit.
      const sentEachStep = 1 + Math.floor(random() * 18);
      const INBOX = 200;
      let [backlog, queued, nowMs] = [0, 0, 0];
      for (const _ of range(6)) {
        const handledEachStep = [0, 0, 5, 60, 100_000][Math.floor(random() * 5)];
        for (const untilMs = nowMs + random() * 90_000; nowMs < untilMs; nowMs += STEP_MS) {
          backlog += sentEachStep;
          for (let left = handledEachStep; backlog > 0 && (queued < INBOX || left > 0); backlog--) {
            if (left > 0) left--;
            else queued++;
            arrive(1, nowMs, 0, queued >= INBOX && left === 0);
          }
          if (backlog === 0 && handledEachStep > sentEachStep) queued = 0;
          arrive(1, nowMs, UNRELIABLE_LANE, queued >= INBOX);
        }
      }
      return limiter.exceeded;
    });
    expect(failed).toEqual([]);
  });

  test("after an outage as long as the resume window", () => {
    const { limiter, arrive } = setUp(600_000);
    arrive(PER_SECOND * 600, 600_000);
    expect(limiter.exceeded).toBe(false);
  });

  test("after a link that passed only its inputs is replaced", () => {
    const { limiter, arrive } = setUp();
    for (let nowMs = 0; nowMs < 40_000; nowMs += STEP_MS) arrive(1, nowMs, UNRELIABLE_LANE);
    limiter.linkReplaced(40_000);
    arrive(0.9 * PER_SECOND * 40, 40_000);
    expect(limiter.exceeded).toBe(false);
  });
});

describe("a client is over the limits", () => {
  test("with more than two seconds' worth at once, however long it was within them", () => {
    const { limiter, arrive } = setUp();
    for (let nowMs = 0; nowMs <= 100_000; nowMs += STEP_MS) arrive(1, nowMs, UNRELIABLE_LANE);
    arrive(2 * PER_SECOND - 1, 100_000);
    expect(limiter.exceeded).toBe(false);
    arrive(1, 100_000);
    expect(limiter.exceeded).toBe(true);
  });

  test("with more than a pause was worth", () => {
    const { limiter, arrive } = setUp();
    for (let nowMs = 0; nowMs <= 10_000; nowMs += 1000) arrive(1, nowMs, UNRELIABLE_LANE, true);
    arrive(11.9 * PER_SECOND, 10_000);
    expect(limiter.exceeded).toBe(false);
    arrive(0.1 * PER_SECOND, 10_000);
    expect(limiter.exceeded).toBe(true);
  });

  test("by its bytes alone", () => {
    const { limiter } = setUp();
    limiter.countBytes(2 * PER_SECOND * MESSAGE_BYTES + 1, 0);
    expect(limiter.exceeded).toBe(true);
  });
});
