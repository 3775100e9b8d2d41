import { joinWorld, type SyncClient } from "tautline/sync";
import { defineArena } from "../arena.ts";
import { HERTZ, RTT_MS, TICK_MS, TICKS_PER_SNAPSHOT } from "../rules.ts";
import { type Plan, type Rehearsal, WARM_UP_SECONDS } from "./plan.ts";
import { Referee } from "./referee.ts";
import { Script } from "./script.ts";
import { TapeRecorder } from "./tape.ts";
import { serveTautline } from "./tautline-server.ts";

/** What is due at a tick arrives just after it, so an acknowledgement is never in time for that tick's snapshot. */
const ONE_WAY_TICKS = Math.round(RTT_MS / 2 / TICK_MS);

/** Plays a plan, untimed, with a real client for every player, and saves what the clients send. */
export function rehearseTautline(plan: Plan, tapePath: string): Rehearsal {
  const script = new Script(plan);
  const referee = new Referee(script, plan.rounded);
  const recorder = new TapeRecorder();
  const { sync } = defineArena(plan.rounded);
  /** By the tick at which they were sent. */
  const inFlight = new Map<number, (() => void)[]>();
  const later = (arrive: () => void): unknown => inFlight.get(script.tick)?.push(arrive);

  let sentBytes = 0;
  const server = serveTautline(script, plan, (player, message) => {
    const copy = message.slice();
    sentBytes += copy.length;
    later(() => clients[player].receive(copy));
  });
  const clients = script.players.map((_, player) => {
    let onMessage: (message: Uint8Array) => void;
    const client: SyncClient = {
      room: { id: "arena" },
      rttMs: RTT_MS,
      get receivedAtMs() {
        return script.tick * TICK_MS;
      },
      handle(_name, handler) {
        onMessage = handler;
      },
      send(_name, message) {
        const copy = message.slice();
        later(() => {
          recorder.add(script.tick, player, copy);
          server.receive(player, copy);
        });
      },
    };
    // The script moves the players, so the stick stays at rest. It is still sent on every tick.
    const view = joinWorld(client, sync, { input: () => ({}) });
    // Nobody looks at the picture, and a thousand of them would take minutes.
    view.interpolation = false;
    return { view, receive: (message: Uint8Array) => onMessage(message) };
  });

  while (script.tick < (WARM_UP_SECONDS + plan.seconds) * HERTZ) {
    script.step();
    inFlight.set(script.tick, []);
    server.tick();
    if (script.tick % TICKS_PER_SNAPSHOT === 0) {
      for (const [player, sight] of referee.look().entries()) {
        later(() => referee.check(sight, clients[player].view.latest.values()));
      }
    }
    for (const arrive of inFlight.get(script.tick - ONE_WAY_TICKS) ?? []) arrive();
    inFlight.delete(script.tick - ONE_WAY_TICKS);
    for (const { view } of clients) view.update(script.tick * TICK_MS);
  }
  recorder.save(tapePath);
  return { ...referee.findings, sentBytes };
}
