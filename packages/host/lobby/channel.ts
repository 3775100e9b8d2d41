import { CHANNEL_COUNT, defineProtocol, type Protocol } from "../../core/index.ts";

/** The last reliable channel that a protocol does not use, for the lobby. Channel 0 has the other room messages. */
export function spareChannel(protocol: Protocol): number | undefined {
  const used = new Set(Object.values(defineProtocol(protocol)).map(({ lane }) => lane));
  for (let channel = CHANNEL_COUNT - 1; channel > 0; channel--) if (!used.has(channel)) return channel;
  return undefined;
}
