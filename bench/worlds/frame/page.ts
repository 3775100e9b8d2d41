// Runs in the browser, on either version of the SDK. The page draws nothing, so all the script that it runs is the SDK's.

import { defineProtocol } from "tautline";
import { connect } from "tautline/client";
import { defineSync, joinWorld } from "tautline/sync";
import { patrol } from "../rules.ts";
import { GAME } from "./game.ts";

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
  /** For each frame, the share of entities that it drew in a new place. Time saved on a frozen world is no saving. */
  readonly moved: number[];
}

export interface FramePlan {
  readonly worker: boolean;
  /** How many the page should find in view. */
  readonly entities: number;
  readonly warmUpFrames: number;
  readonly frames: number;
}

export async function measure({ worker, entities, warmUpFrames, frames }: FramePlan): Promise<FrameTimes> {
  const times: FrameTimes = { total: [], withoutSend: [], inFrame: [], moved: [] };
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

  const sync = defineSync(GAME);
  const protocol = defineProtocol(sync.messages);
  const client = await connect(location.origin, { protocol, worker, transports: ["webrtc"] });
  const world = joinWorld(client, sync, { input: patrol() });
  await client.rooms.quickJoin();
  requestAnimationFrame(function frame(nowMs) {
    requestAnimationFrame(frame);
    world.update(nowMs);
  });
  await new Promise<void>((resolve) => {
    let frame = 0;
    const places = new Map<number, number>();
    onFrame = () => {
      if (++frame > warmUpFrames + frames) resolve();
      else if (frame > warmUpFrames) {
        times.total.push(spentMs);
        times.inFrame.push(frameMs);
        times.withoutSend.push(spentMs - sendMs);
        let moved = 0;
        for (const [id, { x }] of world.entities) {
          if (places.get(id) !== x) moved++;
          places.set(id, x);
        }
        times.moved.push(moved / entities);
      }
    };
  });
  if (!crossOriginIsolated || world.entities.size !== entities)
    throw new Error("The page is not measuring a full match");
  if (worker && times.total.some((ms, at) => ms !== times.withoutSend[at])) throw new Error("The Worker is not in use");
  await client.close();
  return times;
}
