// Runs in the browser.

import { connect } from "tautline/client";
import { protocol, RollbackMeter, type Timings, type Way } from "./meter.ts";

let meter: RollbackMeter;

export async function join(roomId: string, way: Way): Promise<void> {
  const client = await connect(location.origin, { protocol, transports: ["webrtc"] });
  meter = new RollbackMeter(client, way);
  requestAnimationFrame(function frame(nowMs) {
    requestAnimationFrame(frame);
    meter.frame(nowMs);
  });
  await client.rooms.join(roomId);
}

export const take = (): Timings => meter.take();
