import { TautlineError } from "../../bytes/index.ts";
import {
  decodeJson,
  type Fields,
  type Hello,
  ROOMS_FORMAT,
  SYNC_FORMAT,
  toRefusal,
  type Welcome,
  WIRE_VERSION,
} from "../../core/index.ts";
import type { Platform } from "../platform.ts";

/** The one POST. Rejects with the server's `Refusal`, or with `unreachable` or `not-tautline`. */
export async function greet(
  { post }: Pick<Platform, "post">,
  url: URL,
  hello: Omit<Hello, "wire">,
  signal: AbortSignal,
): Promise<Welcome> {
  const body = JSON.stringify({ wire: WIRE_VERSION, sync: SYNC_FORMAT, rooms: ROOMS_FORMAT, ...hello });
  const credentials = hello.credentials ? "include" : undefined;
  const { status, text } = await post(url, { body, signal, keepalive: "leave" in hello, credentials }).catch(
    async (cause) => {
      if (cause instanceof TautlineError) throw cause;
      const cures = ["check the address and that the server is running; an https page needs an https server"];
      // `fetch` does not say why it failed, and a page cannot tell which addresses are local.
      const state = await localNetworkPermission();
      const local = `a public page needs https and local network access (${state}) to reach a local server: allow it in the site's settings`;
      if (state === "denied") cures.unshift(local);
      if (state === "prompt") cures.push(local);
      throw new TautlineError("unreachable", `Could not reach ${url.origin}: ${cures.join("; ")}`, { cause });
    },
  );
  const fields = decodeJson(text);
  const isLogin = status === 200 && !("key" in hello);
  if (fields.wire === undefined || (isLogin && !isWelcome(fields))) {
    throw new TautlineError(
      "not-tautline",
      `${url} answered ${status}, and not as Tautline: check the path and any proxy`,
    );
  }
  if (status !== 200) throw toRefusal(fields);
  return fields as unknown as Welcome;
}

/** Whether Chromium lets this page reach local addresses, if it is public. Undefined where there is no such permission. */
async function localNetworkPermission(): Promise<string | undefined> {
  try {
    return (await navigator.permissions.query({ name: "local-network-access" as never })).state;
  } catch {
    return undefined;
  }
}

function isWelcome(fields: Fields): boolean {
  const { id, key, transports, resumeWindowMs, messageBytes, clientMessageBytes, backlogBytes } = fields;
  return (
    [id, key, ...(Array.isArray(transports) ? transports : [0])].every((value) => typeof value === "string") &&
    [resumeWindowMs, messageBytes, clientMessageBytes, backlogBytes].every(Number.isInteger) &&
    key !== ""
  );
}
