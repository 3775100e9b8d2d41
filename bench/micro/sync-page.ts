// Runs in the browser, for sync-frame.ts. The page draws nothing, so all the script that it runs is the SDK's.

import { connect } from "tautline/client";
import { joinWorld } from "tautline/sync";
import { protocol } from "../../examples/shooter/shared/protocol.ts";
import { sync } from "../../examples/shooter/shared/rules.ts";

type Callback = (...values: unknown[]) => unknown;

let spentMs = 0;

/** Times every callback that is given to this method as the argument at `index`. */
function meter(owner: object, name: string, index: number): void {
  const original = Reflect.get(owner, name) as Callback;
  Reflect.set(owner, name, function (this: unknown, ...values: unknown[]) {
    const callback = values[index];
    if (typeof callback === "function") {
      values[index] = (...given: unknown[]) => {
        const startMs = performance.now();
        const result = callback(...given);
        spentMs += performance.now() - startMs;
        return result;
      };
    }
    return original.apply(this, values);
  });
}

/** The milliseconds of script between each frame and the next: packets, timers, flushes, dispatch and `update`. */
export async function measure(warmUpFrames: number, frames: number): Promise<number[]> {
  const unmeteredFrame = requestAnimationFrame.bind(globalThis);
  meter(EventTarget.prototype, "addEventListener", 1);
  meter(Promise.prototype, "then", 0);
  for (const name of ["setTimeout", "requestAnimationFrame"]) meter(globalThis, name, 0);

  const client = await connect(location.origin, { protocol, transports: ["webrtc"] });
  let tick = 0;
  const world = joinWorld(client, sync, {
    input: () => ({ right: ++tick & 32 ? 10 : -10, down: tick & 64 ? 10 : -10, aim: (tick * 7) % 2048, fire: true }),
  });
  await client.rooms.quickJoin();
  requestAnimationFrame(function frame(nowMs) {
    requestAnimationFrame(frame);
    world.update(nowMs);
  });
  const times: number[] = [];
  while (times.length < warmUpFrames + frames) {
    await new Promise(unmeteredFrame);
    times.push(spentMs);
    spentMs = 0;
  }
  if (!crossOriginIsolated || world.entities.size !== 16) throw new Error("The page is not measuring a full match");
  await client.close();
  return times.slice(warmUpFrames);
}
