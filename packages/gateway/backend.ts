import { once } from "node:events";
import { Socket } from "node:net";
import type { Duplex } from "node:stream";
import type { TautlineError } from "../bytes/index.ts";
import { connectKcp } from "./kcp-client.ts";
import type { GatewaySettings } from "./options.ts";

/** Opens one player's connection to the backend. A backend that speaks first waits in the stream until it is read. */
export function openBackend(settings: GatewaySettings, onMismatch: (found: TautlineError) => void): Promise<Duplex> {
  const { target, timeoutMs, kcp } = settings;
  const { host, port } = target;
  return target.scheme === "tcp"
    ? connectTcp(host, port, timeoutMs)
    : connectKcp({ ...kcp, host, port, timeoutMs, onMismatch });
}

type WriteDone = (error?: Error | null) => void;

/**
 * Node destroys a socket when a write fails, and with it what the kernel has received. That is a closing backend's last
 * frames, so this one lets the write go, and finds the failure when reading reaches it.
 */
class ReadToTheEndSocket extends Socket {
  override _write(chunk: Buffer, encoding: BufferEncoding, done: WriteDone): void {
    super._write(chunk, encoding, () => done());
  }

  override _writev(chunks: { chunk: Buffer; encoding: BufferEncoding }[], done: WriteDone): void {
    super._writev?.(chunks, () => done());
  }
}

async function connectTcp(host: string, port: number, timeoutMs: number): Promise<Socket> {
  const socket = new ReadToTheEndSocket();
  const timer = setTimeout(() => socket.destroy(new Error(`no answer in ${timeoutMs} ms`)), timeoutMs);
  try {
    await once(socket.connect({ host, port }), "connect");
  } finally {
    clearTimeout(timer);
  }
  // Keep-alive finds a backend whose machine has gone while the player is quiet.
  return socket.setNoDelay(true).setKeepAlive(true, timeoutMs);
}
