import { Worker } from "node:worker_threads";
import { afterEach, describe, expect, test, vi } from "vitest";
import { BufferPool, type Packet } from "../../bytes/index.ts";
import { Counters } from "../../core/index.ts";
import { indexOf, range } from "../../core/testing/payload.ts";
import { MessageBridge } from "./message-bridge.ts";
import { QUEUE_BYTES, type QueueKind } from "./queue.ts";
import { createRing, type RingPair } from "./ring.ts";
import { KINDS, Mail, numbered, openQueue } from "./testing/threads.ts";

function connect(kind: QueueKind, rings = [createRing(), createRing()]) {
  const pool = new BufferPool();
  const [there, back] = [new Mail(), new Mail()];
  const sender = new MessageBridge(openQueue(kind, rings[0], rings[1], there.post), pool, new Counters());
  const receiver = new MessageBridge(openQueue(kind, rings[1], rings[0], back.post), pool, new Counters());
  const received: number[] = [];
  const take = (message: Packet): void => {
    received.push(message.size < 4 ? -message.size : indexOf(message.subarray()));
    pool.release(message);
  };
  const wake = (bridge: MessageBridge) => (data: unknown) => {
    bridge.queue.receive(data);
    bridge.read(take);
    bridge.flush(0);
  };
  /** Each end acts only when it is woken, so a lost wake-up shows as lost messages. */
  const settle = (): void => {
    sender.flush(0);
    while (there.deliver(wake(receiver)) + back.deliver(wake(sender)) > 0);
  };
  const send = (index: number, size: number, wakes = true): void => sender.send(numbered(pool, index, size), wakes);
  return { pool, there, sender, receiver, received, take, settle, send };
}

afterEach(() => vi.unstubAllGlobals());

test("a ring's reader that listens is woken through shared memory, each time, with nothing posted", async () => {
  const { there, sender, receiver, received, take, send } = connect("ring");
  (receiver.queue as RingPair).listen(() => {
    receiver.queue.receive(0);
    receiver.read(take);
    if (received.length !== 2) return;
    // This rings while the reader is still awake.
    send(2, 10);
    sender.flush(0);
  });
  for (const index of [0, 1]) {
    send(index, 10);
    sender.flush(0);
    await vi.waitUntil(() => received.length > index, { timeout: 20_000 });
  }
  await expect.poll(() => received, { timeout: 20_000 }).toEqual([0, 1, 2]);
  expect(there.pending).toEqual([]);
});

describe.each(KINDS)("the %s", (kind) => {
  test("keeps a message's id, lane and time, and carries an empty one", () => {
    const { pool, sender, receiver, there } = connect(kind);
    sender.send(Object.assign(pool.acquire(0), { id: 0xfffe, lane: 17, timeMs: 1234.5 }), true);
    sender.flush(0);
    there.deliver((data) => receiver.queue.receive(data));
    const seen: number[][] = [];
    receiver.read(({ id, lane, timeMs, size }) => seen.push([id, lane, timeMs, size]));
    expect(seen).toEqual([[0xfffe, 17, 1234.5, 0]]);
  });

  test("holds back what does not fit, and delivers it in order once there is room", () => {
    const { pool, sender, received, send, settle } = connect(kind);
    for (const index of range(3000)) send(index, 1008);
    sender.flush(0);
    expect(sender.backlog.length).toBeGreaterThanOrEqual(3000 - QUEUE_BYTES / 1024);
    settle();
    expect(received).toEqual(range(3000));
    expect(pool.onLoan).toBe(0);
  });

  test("carries 16 MiB between two small messages", () => {
    const { pool, received, send, settle } = connect(kind);
    for (const [index, size] of [5, 16 << 20, 7].entries()) send(index, size);
    settle();
    expect(received).toEqual([0, 1, 2]);
    expect(pool.onLoan).toBe(0);
  });

  test("gives back half-carried messages when it is cleared", () => {
    const { pool, sender, receiver, there, send, take } = connect(kind);
    for (const index of range(2)) send(index, 2 * QUEUE_BYTES);
    there.deliver((data) => receiver.queue.receive(data));
    receiver.read(take);
    expect(pool.onLoan).toBe(3);
    sender.clear();
    receiver.clear();
    expect(pool.onLoan).toBe(0);
  });

  test("makes no buffer in steady state", () => {
    const { pool, received, send, settle } = connect(kind);
    const play = (): void => {
      for (const index of range(300)) {
        send(index, 900);
        settle();
      }
    };
    play();
    const { allocated } = pool;
    let made = 0;
    vi.stubGlobal("ArrayBuffer", new Proxy(ArrayBuffer, { construct: (real, [size]) => ++made && new real(size) }));
    play();
    expect([received.length, made, pool.allocated]).toEqual([600, 0, allocated]);
  });

  test("echoes 20,000 messages through a real thread", async () => {
    const rings = [createRing(4096), createRing(4096)];
    const entry = JSON.stringify(new URL("testing/echo-thread.ts", import.meta.url));
    const source = `import("tsx/esm/api").then(({ tsImport }) => tsImport(${entry}, ${entry}))`;
    const thread = new Worker(source, { eval: true, workerData: { kind, rings } });
    const pool = new BufferPool();
    const queue = openQueue(kind, rings[0], rings[1], (data, list) => thread.postMessage(data, list as ArrayBuffer[]));
    const bridge = new MessageBridge(queue, pool, new Counters());
    const received: number[] = [];
    await new Promise((resolve, reject) => {
      thread.on("error", reject).on("message", (data) => {
        queue.receive(data);
        bridge.read((message) => {
          if (received.push(indexOf(message.subarray())) === 20_000) resolve(null);
          pool.release(message);
        });
        bridge.flush(0);
      });
      for (const index of range(20_000))
        bridge.send(numbered(pool, index, index % 500 ? 4 + (index % 97) : 30_000), true);
      bridge.flush(0);
    }).finally(() => thread.terminate());
    expect(received).toEqual(range(20_000));
    expect(pool.onLoan).toBe(0);
  });
});

describe("the ring", () => {
  test("wraps at every offset, and as its counts pass 2^31", () => {
    const ring = createRing(256);
    const control = new Int32Array(ring);
    control[0] = control[16] = 2 ** 31 - 4096;
    const { received, send, settle } = connect("ring", [ring, createRing(256)]);
    for (const index of range(700)) {
      send(index, 4 + index);
      if (index % 3 === 0) settle();
    }
    expect(received).toEqual(range(700));
    expect(control[0]).toBeLessThan(0);
  });

  test("is polled without a post, and posts one wake-up for any number of urgent messages", () => {
    const { sender, receiver, there, received, send, take } = connect("ring");
    send(0, 10, false);
    sender.flush(0);
    receiver.read(take);
    expect([received, there.pending]).toEqual([[0], []]);
    for (const index of range(5)) {
      send(index, 10);
      sender.flush(0);
    }
    expect(there.pending).toHaveLength(1);
  });
});
