import { expect, test } from "vitest";
import { Kcp } from "./public.ts";
import { pair } from "./testing/pair.ts";

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Our end, and a peer that can be replaced. Each step moves the clock and exchanges what is due. */
class Scene {
  nowMs = 0;
  /** Every datagram of the peer's. */
  readonly fromPeer: Uint8Array[] = [];
  readonly received: string[] = [];
  up = true;
  readonly ours: Kcp = new Kcp({ conv: 7, output: (datagram) => this.up && this.peer.input(datagram, this.nowMs) });
  peer: Kcp = this.restart();

  restart(): Kcp {
    const output = (datagram: Uint8Array): void => {
      this.fromPeer.push(datagram.slice());
      this.ours.input(datagram, this.nowMs);
    };
    this.peer = new Kcp({ conv: 7, output });
    return this.peer;
  }

  say(...texts: string[]): void {
    for (const text of texts) this.peer.send(bytesOf(text));
    this.step(10);
  }

  step(ms: number): void {
    this.nowMs += ms;
    for (const end of [this.peer, this.ours, this.peer]) end.flush(this.nowMs);
    for (let message = this.ours.receive(); message; message = this.ours.receive()) {
      this.received.push(new TextDecoder().decode(message));
    }
  }

  idle(seconds: number): void {
    for (let count = 0; count < 2 * seconds; count++) {
      this.ours.ping();
      this.step(500);
    }
  }
}

test("a peer whose una is back at 0 is ignored at once, and given up when that lasts", () => {
  const scene = new Scene();
  scene.ours.send(bytesOf("login"));
  scene.step(10);
  scene.say("same");
  scene.restart();
  scene.ours.send(bytesOf("move"));
  scene.say("same", "second session");
  expect([scene.received, scene.ours.backlog, scene.ours.peerRestarted]).toEqual([["same"], 1, false]);
  scene.idle(1);
  expect([scene.received, scene.ours.peerRestarted]).toEqual([["same"], true]);
});

test("late copies from the start of a session do not end it", () => {
  const scene = new Scene();
  scene.say("hello");
  scene.ours.send(bytesOf("login"));
  scene.step(10);
  for (let round = 0; round < 5; round++) {
    for (let copy = 0; copy < 4; copy++) scene.ours.input(scene.fromPeer[0], scene.nowMs);
    scene.step(2000);
  }
  scene.say("welcome");
  expect([scene.received, scene.ours.peerRestarted]).toEqual([["hello", "welcome"], false]);
  expect(scene.ours.stats.drops.otherSession).toBe(20);
});

test("with nothing sent, a second session shows by any early segment that differs", () => {
  const scene = new Scene();
  scene.say("hello", "you are 1");
  scene.restart();
  scene.say("hello", "you are 2", "second session");
  scene.say("more");
  expect([scene.received, scene.ours.peerRestarted]).toEqual([["hello", "you are 1"], true]);
});

test("with nothing sent, the same greeting shows a second session once the first had answered pings", () => {
  const scene = new Scene();
  scene.say("hello");
  scene.idle(3);
  scene.restart();
  scene.say("hello", "second session");
  expect([scene.received, scene.ours.peerRestarted]).toEqual([["hello"], true]);
});

test("a server that greets and closes, over and over, is given up", () => {
  const scene = new Scene();
  while (scene.nowMs < 3000) {
    scene.say("full");
    scene.restart();
  }
  expect([scene.received, scene.ours.peerRestarted]).toEqual([["full"], true]);
});

test("a greeting that is resent because our acknowledgements are lost is no restart", () => {
  const scene = new Scene();
  scene.up = false;
  scene.say("hello");
  scene.idle(8);
  scene.up = true;
  scene.idle(8);
  scene.say("welcome");
  expect([scene.received, scene.ours.peerRestarted]).toEqual([["hello", "welcome"], false]);
  expect(scene.ours.stats.duplicates).toBeGreaterThan(3);
});

test("heavy loss and reordering at the start never pass for a restart", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { net, a, b } = pair({ seed, link: { loss: 0.3, rttMs: 400, jitterMs: 300, reorder: true } });
    for (let tick = 0; tick < 20; tick++) {
      b.send(bytesOf(`tick ${tick}`));
      if (tick === seed % 25) a.send(bytesOf("login"));
      a.kcp.ping();
      a.poll();
      net.runFor(200);
    }
    net.runFor(120_000);
    expect([seed, a.kcp.peerRestarted, b.kcp.peerRestarted, a.received.length]).toEqual([seed, false, false, 20]);
  }
});
