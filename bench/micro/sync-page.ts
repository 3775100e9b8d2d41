// Runs in the browser, for sync-frame.ts. The page draws nothing, so all the script that it runs is the SDK's.

import { connect } from "tautline/client";
import { joinWorld } from "tautline/sync";
import { protocol } from "../../examples/shooter/shared/protocol.ts";
import { sync } from "../../examples/shooter/shared/rules.ts";

type Callback = (...values: unknown[]) => unknown;

let spentMs = 0;
let frameMs = 0;

/** Times every callback that is given to this method as the argument at `index`. */
function meter(owner: object, name: string, index: number): void {
  const inFrame = name === "requestAnimationFrame";
  const original = Reflect.get(owner, name) as Callback;
  Reflect.set(owner, name, function (this: unknown, ...values: unknown[]) {
    const callback = values[index];
    if (typeof callback === "function") {
      values[index] = (...given: unknown[]) => {
        const startMs = performance.now();
        const result = callback(...given);
        const tookMs = performance.now() - startMs;
        spentMs += tookMs;
        if (inFrame) frameMs += tookMs;
        return result;
      };
    }
    return original.apply(this, values);
  });
}

/** As `meter`, for a handler that is set as a property. */
function meterProperty(owner: object, name: string): void {
  const property = Object.getOwnPropertyDescriptor(owner, name) as PropertyDescriptor;
  meter(property, "set", 0);
  Object.defineProperty(owner, name, property);
}

export interface FrameTimes {
  /** Milliseconds of script from each frame to the next: packets, timers, flushes, dispatch and `update`. */
  readonly total: number[];
  /** The same without the time inside the browser's own `RTCDataChannel.send`. */
  readonly withoutSend: number[];
  /** Only what runs in animation frames: dispatch and `update`. */
  readonly inFrame: number[];
}

export async function measure(worker: boolean, warmUpFrames: number, frames: number): Promise<FrameTimes> {
  const times: FrameTimes = { total: [], withoutSend: [], inFrame: [] };
  let sendMs = 0;
  let onFrame = (): void => {};
  // The first request in a frame is dear, and a game makes it with or without the SDK. This loop stands for the game's.
  const unmeteredFrame = requestAnimationFrame.bind(globalThis);
  unmeteredFrame(function frame() {
    unmeteredFrame(frame);
    onFrame();
    spentMs = sendMs = frameMs = 0;
  });
  meter(EventTarget.prototype, "addEventListener", 1);
  meter(Promise.prototype, "then", 0);
  meterProperty(Worker.prototype, "onmessage");
  for (const name of ["setTimeout", "requestAnimationFrame"]) meter(globalThis, name, 0);
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (this: RTCDataChannel, data: unknown) {
    const startMs = performance.now();
    Reflect.apply(send, this, [data]);
    sendMs += performance.now() - startMs;
  };

  const client = await connect(location.origin, { protocol, worker, transports: ["webrtc"] });
  let tick = 0;
  const world = joinWorld(client, sync, {
    input: () => ({ right: ++tick & 32 ? 10 : -10, down: tick & 64 ? 10 : -10, aim: (tick * 7) % 2048, fire: true }),
  });
  await client.rooms.quickJoin();
  requestAnimationFrame(function frame(nowMs) {
    requestAnimationFrame(frame);
    world.update(nowMs);
  });
  await new Promise<void>((resolve) => {
    let frame = 0;
    onFrame = () => {
      if (++frame > warmUpFrames + frames) resolve();
      else if (frame > warmUpFrames) {
        times.total.push(spentMs);
        times.inFrame.push(frameMs);
        times.withoutSend.push(spentMs - sendMs);
      }
    };
  });
  if (!crossOriginIsolated || world.entities.size !== 16) throw new Error("The page is not measuring a full match");
  if (worker && times.total.some((ms, at) => ms !== times.withoutSend[at])) throw new Error("The Worker is not in use");
  await client.close();
  return times;
}
