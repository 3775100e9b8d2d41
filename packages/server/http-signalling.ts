import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "../core/index.ts";
import type { Signalling } from "../host/index.ts";
import { canonicalIp } from "../rtc/index.ts";
import { subscriberOf } from "./client-address.ts";
import type { Settings } from "./options.ts";

/** Carries a signalling POST to the host, and its answer back. */
export async function serveSignalling(
  signalling: Signalling,
  settings: Settings,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  // Any page may read a refusal, so that it can say why. The host enforces `origins`.
  response.setHeader("access-control-allow-origin", "*");
  if (request.method === "OPTIONS") {
    const allowed = { "access-control-allow-headers": "*", "access-control-allow-private-network": "true" };
    response.writeHead(204, allowed).end();
    return;
  }
  const { headers, socket } = request;
  const address = settings.trustedProxies.clientOf(request);
  const localAddress = canonicalIp(socket.localAddress ?? "");
  const caller = { address, subscriber: subscriberOf(address), headers, localAddress, gone: () => socket.destroyed };
  const read = (): Promise<Buffer> => readBody(request, signalling, settings.limits.handshakeTimeoutMs);
  const { status, text, code } = await signalling.greet(caller, read);
  // A page that sends cookies can read only an answer that names it. Other pages get no further than `origin-refused`.
  if (headers.origin && (settings.credentials || code === "credentials-refused" || code === "origin-refused")) {
    response.setHeader("access-control-allow-origin", headers.origin);
    response.setHeader("access-control-allow-credentials", "true");
    response.setHeader("vary", "origin");
  }
  // What is left of a refused body is not read, so the connection cannot be used again.
  if (!request.complete) response.setHeader("connection", "close");
  response.writeHead(status, { "content-type": "application/json", "cache-control": "no-store" }).end(text);
}

function readBody(request: IncomingMessage, signalling: Signalling, timeoutMs: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  let timer: NodeJS.Timeout;
  return new Promise<Buffer>((resolve, reject) => {
    if (request.method !== "POST") throw new Refusal("bad-request", "This is Tautline's signalling: use connect()");
    const refuse = (code: string, message: string): void => reject(new Refusal(code, message));
    timer = setTimeout(() => refuse("handshake-timeout", "The login took too long to arrive"), timeoutMs);
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      try {
        signalling.checkSize(size);
        chunks.push(chunk);
      } catch (refusal) {
        reject(refusal);
      }
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => refuse("bad-request", "The login broke off"));
    signalling.checkSize(Number(request.headers["content-length"]));
  }).finally(() => clearTimeout(timer));
}
