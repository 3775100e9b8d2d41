import { once } from "node:events";
import { WebSocket } from "ws";
import { MAX_DATAGRAM_BYTES } from "../../core/index.ts";
import { socketAddress } from "../../transports/index.ts";
import { type Plan, roundTrip, type SocketResult } from "./measurements.ts";
import { errorCode } from "./signalling.ts";

const PINGS = 5;

/** Opens the login's WebSocket and times some pings. It sends no datagram, so the game gets no player. */
export async function probeSocket(url: URL, key: string, plan: Plan): Promise<SocketResult> {
  const givenUp = new AbortController();
  const { signal } = givenUp;
  // The first reason stays.
  const giveUp = (code: string) => (): void => givenUp.abort({ code });
  const timer = setTimeout(giveUp("timeout"), plan.timeoutMs);
  plan.signal.addEventListener("abort", giveUp("interrupted"), { signal });
  const rttsMs: number[] = [];
  let socket: WebSocket | undefined;
  let status: number | undefined;
  let upgraded = false;
  try {
    plan.signal.throwIfAborted();
    const options = { origin: plan.origin, perMessageDeflate: false, maxPayload: MAX_DATAGRAM_BYTES };
    socket = new WebSocket(...socketAddress(url, key), options)
      .on("error", (error) => giveUp(errorCode(error))())
      .on("close", giveUp("closed"))
      .on("unexpected-response", (_, response) => {
        status = response.statusCode;
        givenUp.abort();
      });
    await once(socket, "open", { signal });
    upgraded = true;
    while (rttsMs.length < PINGS) {
      const sentAtMs = performance.now();
      socket.ping();
      await once(socket, "pong", { signal });
      rttsMs.push(performance.now() - sentAtMs);
    }
  } catch (error) {
    if (status !== undefined) return { outcome: "not-upgraded", status };
    if (rttsMs.length === 0) return { outcome: "failed", upgraded, error: errorCode(signal.reason ?? error) };
  } finally {
    clearTimeout(timer);
    givenUp.abort();
    socket?.terminate();
  }
  return { outcome: "open", rttMs: roundTrip(rttsMs) };
}
