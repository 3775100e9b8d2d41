import type { IncomingMessage, ServerResponse } from "node:http";
import { TautlineError } from "../bytes/index.ts";
import { Refusal } from "../core/index.ts";
import type { Signalling } from "../host/index.ts";
import { canonicalIp } from "../rtc/index.ts";
import { subscriberOf } from "./client-address.ts";
import { paceLogin } from "./login-pacing.ts";
import type { Settings } from "./options.ts";

const BODY_CONSUMED =
  "The login's body was read before Tautline got it: call server.handleRequest() ahead of any body parser";

export interface SignallingParts {
  readonly signalling: Signalling;
  readonly settings: Settings;
  report(error: unknown): void;
}

/**
 * Carries a signalling POST to the host, and its answer back. Resolves to the code, if that was a refusal. With
 * `unavailable`, that is the answer, and the body is not read.
 */
export async function serveSignalling(
  { signalling, settings, report }: SignallingParts,
  request: IncomingMessage,
  response: ServerResponse,
  unavailable?: Refusal,
): Promise<string | undefined> {
  // Any page may read a refusal, so that it can say why. The host enforces `origins`.
  response.setHeader("access-control-allow-origin", "*");
  if (request.method === "OPTIONS") {
    const allowed = { "access-control-allow-headers": "*", "access-control-allow-private-network": "true" };
    response.writeHead(204, allowed).end();
    return undefined;
  }
  const { headers, socket } = request;
  const address = settings.trustedProxies.clientOf(request);
  const localAddress = canonicalIp(socket.localAddress ?? "");
  const caller = { address, subscriber: subscriberOf(address), headers, localAddress, gone: () => socket.destroyed };
  const read = async (): Promise<Buffer> => {
    if (unavailable) throw unavailable;
    if (request.method !== "POST") throw new Refusal("bad-request", "This is Tautline's signalling: use connect()");
    if (request.readableDidRead || request.readableEnded || request.readableEncoding) {
      report(new TautlineError("body-consumed", BODY_CONSUMED));
      throw new Refusal("internal-error", BODY_CONSUMED);
    }
    const body = await readBody(request, signalling, settings.limits.handshakeTimeoutMs);
    await new Promise<void>(paceLogin);
    return body;
  };
  const { status, text, code } = await signalling.greet(caller, read);
  // The user's app may have answered meanwhile, as one with a time limit does.
  if (response.headersSent) return code;
  // A page that sends cookies can read only an answer that names it. Other pages get no further than `origin-refused`.
  if (headers.origin && (settings.credentials || code === "credentials-refused" || code === "origin-refused")) {
    response.setHeader("access-control-allow-origin", headers.origin);
    response.setHeader("access-control-allow-credentials", "true");
    response.setHeader("vary", "origin");
  }
  // What is left of a refused body is not read, so the connection cannot be used again.
  if (!request.complete) response.setHeader("connection", "close");
  const fields = { "content-type": "application/json", "cache-control": "no-store" };
  response.writeHead(unavailable ? 503 : status, fields).end(text);
  return code;
}

function readBody(request: IncomingMessage, signalling: Signalling, timeoutMs: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  let timer: NodeJS.Timeout;
  return new Promise<Buffer>((resolve, reject) => {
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
    request.resume();
    signalling.checkSize(Number(request.headers["content-length"]));
  }).finally(() => clearTimeout(timer));
}
