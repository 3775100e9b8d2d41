import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { BufferPool, type Packet } from "../../bytes/index.ts";
import { type ConnectionEvent, Counters, closeReason, Inbox, LATEST_LANE, UNRELIABLE_LANE } from "../../core/index.ts";
import { indexOf, range } from "../../core/testing/payload.ts";
import { type Engine, type EngineParts, type EngineStatus, INITIAL_STATUS } from "../session/engine.ts";
import type { QueueKind } from "./queue.ts";
import { createRing } from "./ring.ts";
import { WorkerRunner } from "./runner.ts";
import { KINDS, Mail, numbered, openQueue } from "./testing/threads.ts";
import { WorkerEngine, type WorkerHandle } from "./worker-engine.ts";

/** Both sides of the network thread around a scripted engine, whose `window` stands for KCP's. */
async function connect(kind: QueueKind, unansweredMs = 0) {
  const rings: [SharedArrayBuffer, SharedArrayBuffer] = [createRing(), createRing()];
  const [toWorker, toPage] = [new Mail(), new Mail()];
  const status = { ...INITIAL_STATUS };
  const events: ConnectionEvent[] = [];
  const window: Packet[] = [];
  const sent: (number | string)[] = [];
  let far!: EngineParts;
  const remote: Partial<Engine> = {
    status,
    start() {},
    pollEvent: () => events.shift(),
    watchFlush: () => void sent.push("watchFlush"),
    dispose() {},
    send: (_lane, _id, message) => sent.push(indexOf(message.subarray())) > 0,
    close: ({ code }) => void sent.push(code),
    stats: (queueDepth) => ({ ...far.counters, queueDepth, backlogBytes: 0, buffersOnLoan: far.pool.onLoan }) as never,
    read() {
      while (window.length > 0 && far.sink.hasRoom) far.sink.push(window.shift() as Packet);
      return true;
    },
  };
  const runner = new WorkerRunner(openQueue(kind, rings[1], rings[0], toPage.post), true, (parts) => {
    far = parts;
    return remote as Engine;
  });

  const [pool, counters] = [new BufferPool(), new Counters()];
  const inbox = new Inbox(pool, counters);
  const game = { handling: true, handled: [] as number[], events: [] as string[] };
  const update = (): void => {
    while (game.handling && inbox.length > 0) {
      const message = inbox.shift(performance.now()) as Packet;
      game.handled.push(indexOf(message.subarray()));
      pool.release(message);
    }
    for (let event = engine.pollEvent(); event; event = engine.pollEvent())
      game.events.push(`${event} after ${game.handled.length}`);
  };
  const worker = { postMessage: toWorker.post, terminate: vi.fn() } as unknown as Worker & WorkerHandle;
  const listener = { linkChanged() {}, update };
  const engine = new WorkerEngine(worker, kind === "ring" ? rings : undefined, 0, {
    pool,
    counters,
    sink: inbox,
    listener,
  });
  const readMail = (): number => toPage.deliver((data) => worker.onmessage?.({ data } as MessageEvent));
  const settle = async (): Promise<void> => {
    for (let posts = 1; posts > 0; ) {
      await vi.advanceTimersByTimeAsync(0);
      posts = toWorker.deliver((data) => runner.receive(data));
      posts += readMail();
    }
  };
  const arrive = (index: number, size: number, lane = 0): void => {
    const message = numbered(far.pool, index, size, lane);
    if (lane < UNRELIABLE_LANE) window.push(message);
    else far.sink.push(message);
    remote.read?.();
  };
  const change = async (event: ConnectionEvent, changes: Partial<EngineStatus>): Promise<void> => {
    events.push(event);
    Object.assign(status, changes);
    far.listener.update();
    await vi.advanceTimersByTimeAsync(0);
  };
  const send = (index: number, size: number): boolean => {
    const message = numbered(pool, index, size);
    const accepted = engine.send(0, 0, message);
    pool.release(message);
    return accepted;
  };
  engine.start({ fec: "adaptive", maxIncomingBytes: 1 << 24, maxBacklogBytes: 4 << 20, resumeWindowMs: 30_000 });
  far.counters.datagramsSent++;
  await vi.advanceTimersByTimeAsync(unansweredMs);
  await settle();
  far.listener.linkChanged(0, "answered");
  await settle();
  const count = (): number => far.counters.datagramsReceived++;
  return { count, engine, worker, game, window, sent, update, settle, readMail, arrive, change, send };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("reports do not wake a page that polls its ring, and do wake one that has stopped", async () => {
  const { engine, count, readMail, settle } = await connect("ring");
  let wakeUps = 0;
  for (const frame of range(60)) {
    count();
    await vi.advanceTimersByTimeAsync(16);
    engine.poll();
    const posts = readMail();
    if (frame >= 10) wakeUps += posts;
  }
  expect(wakeUps).toBe(0);
  count();
  await vi.advanceTimersByTimeAsync(100);
  await settle();
  expect(engine.stats(0).datagramsReceived).toBe(61);
});

describe.each(KINDS)("with the %s", (kind) => {
  test("a first link that is slow to answer has its statistics once it does", async () => {
    const { engine } = await connect(kind, 200);
    expect([engine.status.state, engine.stats(0).datagramsSent]).toEqual(["open", 1]);
  });

  test("a stall that overflows the queue replays no snapshot, and ends on the newest", async () => {
    const { game, arrive, settle } = await connect(kind);
    for (const index of range(200)) {
      arrive(index, 12_000, LATEST_LANE);
      await vi.advanceTimersByTimeAsync(16);
    }
    await settle();
    expect(game.handled.at(-1)).toBe(199);
    expect(game.handled[0]).toBeGreaterThan(190);
  });

  test("a lone snapshot outlives a stall", async () => {
    const { game, arrive, settle } = await connect(kind);
    arrive(1, 10, LATEST_LANE);
    await vi.advanceTimersByTimeAsync(5000);
    await settle();
    expect(game.handled).toEqual([1]);
  });

  test("a long stall sheds the oldest unreliable messages, and counts them from both threads", async () => {
    const { engine, game, arrive, settle } = await connect(kind);
    for (const index of range(10_000)) arrive(index, 300, UNRELIABLE_LANE);
    await vi.advanceTimersByTimeAsync(1000);
    await settle();
    await vi.advanceTimersByTimeAsync(100);
    await settle();
    expect(game.handled).toEqual(range(10_000).slice(-4096));
    expect(engine.stats(0).drops.overflow).toBe(10_000 - 4096);
  });

  test("a game that does not dispatch closes the receive window, and loses nothing", async () => {
    const { engine, game, window, arrive, settle, update } = await connect(kind);
    game.handling = false;
    for (const index of range(20_000)) arrive(index, 20);
    await settle();
    expect(window.length).toBeGreaterThan(20_000 - 2 * 4096);
    game.handling = true;
    update();
    engine.read();
    await settle();
    expect(game.handled).toEqual(range(20_000));
  });

  test("events keep their place among messages, and the end comes last", async () => {
    const { engine, worker, game, arrive, change, settle } = await connect(kind);
    arrive(0, 10);
    await change("interrupted", { state: "interrupted" });
    await change("resumed", { state: "open" });
    for (const index of [1, 2]) arrive(index, 3 << 20);
    await change("closed", { state: "closed", reason: closeReason("kicked", "bye") });
    await vi.advanceTimersByTimeAsync(1000);
    await settle();
    expect(game.handled).toEqual([0, 1, 2]);
    expect(game.events).toEqual(["interrupted after 1", "resumed after 1", "closing after 3", "closed after 3"]);
    expect(String(engine.status.reason)).toBe("kicked: bye");
    expect(worker.terminate).toHaveBeenCalledOnce();
    expect(engine.stats(0).buffersOnLoan).toBe(0);
  });

  test.each([true, false])("the end reaches a page that hears of it late (already catching up: %s)", async (behind) => {
    const { engine, game, arrive, change, settle, readMail } = await connect(kind);
    arrive(0, 10);
    await vi.advanceTimersByTimeAsync(1000);
    if (behind) readMail();
    await change("closed", { state: "closed", reason: closeReason("kicked", "bye") });
    await vi.advanceTimersByTimeAsync(1000);
    await settle();
    expect(game.handled).toEqual([0]);
    expect(engine.status).toMatchObject({ state: "closed", reason: { code: "kicked" } });
  });

  test("a burst backs the link up until the Worker has it, and a flush and a close follow all of it", async () => {
    const { engine, game, sent, send, settle } = await connect(kind);
    expect(range(3000).filter((index) => send(index, 1000))).toEqual(range(65));
    engine.watchFlush();
    engine.close(closeReason("done", ""), false);
    await settle();
    expect([engine.status.backedUp, game.events]).toEqual([false, ["closing after 0", "writable after 0"]]);
    expect(sent).toEqual([...range(3000), "watchFlush", "done"]);
  });

  test("sends past the backlog limit close the connection at the call", async () => {
    const { engine, send } = await connect(kind);
    for (const index of range(5)) send(index, 1 << 20);
    expect(engine.status.reason?.code).toBe("backlog-limit");
  });

  test.each([
    ["playing", undefined, 9000, "worker-failed"],
    ["closing", closeReason("done", ""), 4000, "done"],
  ])("a Worker that dies without a word while %s ends the connection", async (_, reason, withinMs, code) => {
    const { engine, worker } = await connect(kind);
    if (reason) engine.close(reason, false);
    // No mail is delivered from here on.
    await vi.advanceTimersByTimeAsync(withinMs - 1000);
    expect(engine.status.state).not.toBe("closed");
    await vi.advanceTimersByTimeAsync(1000);
    expect(engine.status).toMatchObject({ state: "closed", reachable: false, reason: { code } });
    expect(worker.terminate).toHaveBeenCalledOnce();
  });

  test("a Worker that has nothing to say for a minute is not taken for dead", async () => {
    const { engine, settle } = await connect(kind);
    for (const _ of range(120)) {
      await vi.advanceTimersByTimeAsync(500);
      await settle();
    }
    expect(engine.status).toMatchObject({ state: "open", reason: undefined });
  });

  test("a Worker that throws ends the connection, with a reason", async () => {
    const { engine, worker } = await connect(kind);
    worker.onerror?.({ message: "oops" } as ErrorEvent);
    expect(engine.status).toMatchObject({ state: "closed", reason: { code: "worker-failed" } });
    expect(worker.terminate).toHaveBeenCalledOnce();
  });
});
