// Runs in the browser. The page draws nothing, because two browsers and a server share the machine, with no GPU.

import { connect } from "tautline/client";
import { Driver, type Report, type Role } from "./driver.ts";
import { protocol } from "./football.ts";

let driver: Driver;

export async function join(roomId: string, role: Role): Promise<void> {
  const client = await connect(location.origin, { protocol, transports: ["webrtc"] });
  driver = new Driver(client, role);
  requestAnimationFrame(function frame(nowMs) {
    requestAnimationFrame(frame);
    driver.frame(nowMs);
  });
  await client.rooms.join(roomId);
}

export const report = (): Report => driver.report();
