import { geckos } from "@geckos.io/client";
import type { Open } from "../types.ts";

const open: Open = async ({ host, port }, events) => {
  const channel = geckos({ url: `http://${host}`, port, label: String(port) });
  await new Promise<void>((resolve, reject) => channel.onConnect((error) => (error ? reject(error) : resolve())));
  channel.onRaw((data) => events.message(new Uint8Array(data as ArrayBuffer)));
  channel.onDisconnect(() => events.closed("disconnected"));
  return {
    send: (_lane, bytes) => {
      channel.raw.emit(bytes);
      return true;
    },
  };
};

export default open;
