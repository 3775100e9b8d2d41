import type { Packet } from "../../bytes/index.ts";
import { checkOptions, signalUrl } from "../../client/options.ts";
import { web } from "../../client/platform.ts";
import { InlineEngine } from "../../client/session/inline-engine.ts";
import { ClientSession } from "../../client/session/session.ts";
import { closeReason, decodeJson, deferred, REPLY_HEADER_BYTES, REPLY_ID } from "../../core/index.ts";
import { scalarKernel } from "../../fec/index.ts";
import { nodeRuntime as runtime } from "../../runtime/node.ts";
import { nodeRtcConnector, nodeSocketConnector } from "../../transports/node.ts";

export interface RawSession {
  send(id: number, message: Packet): void;
  /** Resolves when the server has had everything that was sent. */
  close(): Promise<void>;
}

/** A client with no protocol, which can send any bytes under any id. It hears only the codes of refusals. */
export async function rawSession(url: string, onRefusal: (code: unknown) => void): Promise<RawSession> {
  const closed = deferred();
  const session = new ClientSession(() => {
    const { urgent, pool } = session;
    for (let message = urgent.shift(); message; message = urgent.shift()) {
      if (message.id === REPLY_ID) onRefusal(decodeJson(message.subarray().subarray(REPLY_HEADER_BYTES)).code);
      pool.release(message);
    }
    if (session.events.splice(0).includes("closed")) closed.resolve();
  });
  await session.open(signalUrl(url), checkOptions({ protocol: {}, transports: ["websocket"] }, false), {
    ...web,
    runtime,
    connectors: [nodeRtcConnector, nodeSocketConnector],
    createEngine: (parts) => new InlineEngine(parts, runtime, scalarKernel),
  });
  return {
    send: (id, message) => void session.engine.send(0, id, message),
    close() {
      session.close(closeReason("client-closed", "done"), false);
      return closed.promise;
    },
  };
}
