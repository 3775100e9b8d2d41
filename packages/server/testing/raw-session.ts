import { WebSocket } from "ws";
import type { Packet } from "../../bytes/index.ts";
import { LocalEngine } from "../../client/local-engine.ts";
import { checkOptions, signalUrl } from "../../client/options.ts";
import { Session } from "../../client/session.ts";
import { PipeWire, type SocketAddress } from "../../client/wire.ts";
import { closeReason, decodeJson, REPLY_HEADER_BYTES, REPLY_ID } from "../../core/index.ts";
import { scalarKernel } from "../../fec/index.ts";

export interface RawSession {
  send(id: number, message: Packet): void;
  /** Resolves when the server has had everything that was sent. */
  close(): Promise<void>;
}

function openWire(_: string, carrier: object): PipeWire {
  const { url, protocols } = carrier as SocketAddress;
  return new PipeWire("websocket", new WebSocket(url, protocols));
}

/** A client with no protocol, which can send any bytes under any id. It hears only the codes of refusals. */
export async function rawSession(url: string, onRefusal: (code: unknown) => void): Promise<RawSession> {
  const session = await Session.open(signalUrl(url), checkOptions({ protocol: {}, transports: ["websocket"] }), {
    createEngine: (parts) => new LocalEngine(parts, { kernel: scalarKernel, openWire }),
    createOffer: () => undefined,
  });
  const { engine, urgent } = session;
  const finished = new Promise<void>((resolve) => {
    session.onUpdate = () => {
      for (let message = urgent.shift(); message; message = urgent.shift()) {
        if (message.id === REPLY_ID) onRefusal(decodeJson(message.subarray().subarray(REPLY_HEADER_BYTES)).code);
        session.pool.release(message);
      }
      if (engine.status.finished) resolve();
    };
  });
  return {
    send: (id, message) => void engine.send(0, id, message),
    close() {
      session.close(closeReason("client-closed", "done"), false);
      return finished;
    },
  };
}
