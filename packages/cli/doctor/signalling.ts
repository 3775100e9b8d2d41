import { once } from "node:events";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { isIP } from "node:net";
import {
  closeReason,
  decodeJson,
  encodeJson,
  type Fields,
  type Hello,
  ROOMS_FORMAT,
  SYNC_FORMAT,
  WIRE_VERSION,
} from "../../core/index.ts";
import { canonicalIp, splitHostPort } from "../../rtc/index.ts";
import { type Logout, type Plan, quote, type RequestFailure, type Unanswered } from "./measurements.ts";
import { refused } from "./refusals.ts";

/** A welcome is about 2 kB. Anything much longer is some other program's page. */
export const MAX_REPLY_BYTES = 64 << 10;
const LEAVING = closeReason("client-closed", "tautline doctor has finished");
/** After Ctrl-C the goodbye gets only this long. A server forgets a login with no link in any case. */
const HURRIED_LOGOUT_MS = 1000;

export type Greeting = Omit<Hello, "wire">;

export interface Reply {
  readonly outcome: "accepted";
  readonly fields: Fields;
  readonly address: string;
  readonly allowOrigin?: string;
}

/** The signalling POST. Unlike `fetch`, it knows how far it got, and follows no redirect with the token. */
export async function post(url: URL, hello: Greeting, plan: Plan): Promise<Reply | RequestFailure> {
  const isTls = url.protocol === "https:";
  const headers = { "content-type": "text/plain;charset=UTF-8", ...(plan.origin && { origin: plan.origin }) };
  const request = (isTls ? httpsRequest : httpRequest)(url, {
    method: "POST",
    headers,
    agent: false,
    signal: plan.signal,
  });
  let stage: Unanswered["stage"] = isIP(splitHostPort(url.hostname).host) ? "tcp" : "dns";
  let address = "";
  let timedOut = false;
  request.on("socket", (socket) => {
    socket.on("lookup", (error) => (stage = error ? "dns" : "tcp"));
    socket.on("connect", () => {
      stage = isTls ? "tls" : "http";
      address = canonicalIp(socket.remoteAddress ?? "");
    });
    socket.on("secureConnect", () => (stage = "http"));
  });
  const timer = setTimeout(() => {
    timedOut = true;
    request.destroy(new Error("timeout"));
  }, plan.timeoutMs);
  try {
    // Once the answer has begun, an error shows in reading it.
    request.on("error", () => {});
    request.end(encodeHello(hello));
    const [response] = (await once(request, "response")) as [IncomingMessage];
    return toReply(response, decodeJson(await readBody(response)), address, plan);
  } catch (error) {
    return { outcome: "unanswered", stage, error: timedOut ? "timeout" : errorCode(error) };
  } finally {
    clearTimeout(timer);
    request.destroy();
  }
}

export function encodeHello(hello: Greeting): Uint8Array {
  return encodeJson({ wire: WIRE_VERSION, sync: SYNC_FORMAT, rooms: ROOMS_FORMAT, ...hello });
}

/** Says goodbye by `send`, even after an interruption. */
export async function logOut(
  key: string,
  plan: Plan,
  send: (hello: Greeting, plan: Plan) => Promise<Logout>,
): Promise<Logout> {
  const timeoutMs = plan.signal.aborted ? HURRIED_LOGOUT_MS : plan.timeoutMs / 2;
  const reply = await send({ key, leave: LEAVING }, { ...plan, timeoutMs, signal: new AbortController().signal });
  return reply.outcome === "accepted" ? { outcome: "accepted" } : reply;
}

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "error";
}

async function readBody(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of response) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES) break;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function toReply(response: IncomingMessage, fields: Fields, address: string, plan: Plan): Reply | RequestFailure {
  const { statusCode: status = 0, headers } = response;
  const header = (name: string): string | undefined => quote(headers[name], plan) || undefined;
  if (fields.wire === undefined) return { outcome: "not-tautline", status, location: header("location") };
  if (status === 200)
    return { outcome: "accepted", fields, address, allowOrigin: header("access-control-allow-origin") };
  return refused(fields, plan);
}
