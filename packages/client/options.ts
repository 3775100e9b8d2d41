import { badOption, checkBoolean, checkInteger, describe, MAX_TIMER_MS, TautlineError } from "../bytes/index.ts";
import {
  checkFec,
  checkTransports,
  type FecOption,
  optionWarner,
  type Protocol,
  SIGNAL_PATH,
  TRANSPORTS,
  type Transport,
} from "../core/index.ts";
import type { IceServer } from "../transports/index.ts";

/** When handlers run: in `requestAnimationFrame`, when the game calls `client.dispatch()`, or as messages arrive. */
export type DispatchMode = "frame" | "manual" | "immediate";

export interface ConnectOptions<P extends Protocol = Protocol> {
  /** The table that the server has too. */
  readonly protocol: P;
  /** Handed to the server's `authenticate`. Default: none. */
  readonly token?: string;
  /** Must equal the server's `version`. Default: none. */
  readonly version?: string | number;
  /** Takes this tab's player back after a reload or Back, if the server has `holdSeatMs`. Ignored in Node. Default: false. */
  readonly rejoin?: boolean;
  /** Sends cookies to another origin, whose server needs `credentials` too. `"include"` is true. Default: false. */
  readonly credentials?: boolean | "include";
  /** Default: `"frame"` where there is `requestAnimationFrame`, else `"immediate"`. */
  readonly dispatch?: DispatchMode;
  /** The most time that one frame spends in handlers; the rest waits for the next. Default: no limit. */
  readonly dispatchBudgetMs?: number;
  /** Default: `["webrtc", "websocket"]`, which prefers WebRTC. */
  readonly transports?: readonly Transport[];
  /** How this end protects what it sends. Default: `"adaptive"`. */
  readonly fec?: FecOption;
  /** Runs the connection in a Worker, where the browser can. Ignored in Node. Default: false. */
  readonly worker?: boolean;
  /** STUN or TURN servers of your own. Ignored in Node. Default: none, and none is needed. */
  readonly iceServers?: IceServer[];
  /** How long `connect` may take. Default: 10,000. */
  readonly timeoutMs?: number;
  /** Aborts `connect`. It has no effect afterwards. */
  readonly signal?: AbortSignal;
}

/** `login` has further fields for the login's `Hello`. */
export type Settings = ConnectOptions & { readonly login?: object } & Required<
    Pick<ConnectOptions, "dispatch" | "dispatchBudgetMs" | "transports" | "fec" | "timeoutMs">
  >;

const OPTION_NAMES =
  "protocol token version rejoin credentials dispatch dispatchBudgetMs transports fec worker iceServers timeoutMs signal";
const warnOfUnknown = /* @__PURE__ */ optionWarner((message) => console.warn(message));

export function checkOptions(options: ConnectOptions | undefined, hasFrames: boolean): Settings {
  if (!options) throw badOption("The options of connect()", "{ protocol }", options);
  warnOfUnknown("connect()", options, OPTION_NAMES.split(" "));
  const {
    token,
    dispatch = hasFrames ? "frame" : "immediate",
    dispatchBudgetMs = Infinity,
    transports = TRANSPORTS,
    timeoutMs = 10_000,
  } = options;
  if (!["frame", "manual", "immediate"].includes(dispatch)) {
    throw badOption("dispatch", '"frame", "manual" or "immediate"', dispatch);
  }
  if (!(dispatchBudgetMs > 0)) throw badOption("dispatchBudgetMs", "above 0", dispatchBudgetMs);
  checkTransports(transports);
  if (token !== undefined && typeof token !== "string") {
    // Unlike other bad options, this one is not shown.
    throw new TautlineError("bad-option", "token must be a string");
  }
  if (typeof options.version === "bigint") throw badOption("version", "a string or a number", options.version);
  checkBoolean("worker", options.worker ?? false);
  checkBoolean("rejoin", options.rejoin ?? false);
  if (options.credentials !== "include") checkBoolean("credentials", options.credentials ?? false);
  checkInteger("timeoutMs", timeoutMs, 1, MAX_TIMER_MS);
  return { ...options, dispatch, dispatchBudgetMs, transports, timeoutMs, fec: checkFec(options.fec) };
}

/** True for a server's `directUrl`, or what is meant as one. A bare `tautline:9208` is a host of that name. */
export function isDirect(address: string | URL): boolean {
  return (typeof address === "string" || address instanceof URL) && /^\s*tautline:\//i.test(`${address}`);
}

/** The signalling URL for an address as people type it: any of four schemes or none, with or without a path. */
export function signalUrl(address: string | URL): URL {
  const page = typeof location === "object" ? location : undefined;
  let url: URL | undefined;
  try {
    const text = String(address)
      .trim()
      .replace(/^ws(s?):\/\//i, "http$1://");
    const complete = text.startsWith("/") || text.includes("://");
    url = new URL(complete ? text : `${page?.protocol === "https:" ? "https" : "http"}://${text}`, page?.href);
  } catch {
    // Reported below.
  }
  if (!address || !url || !/^https?:$/.test(url.protocol)) {
    throw new TautlineError(
      "bad-url",
      `${describe(address)} is not a server address: use one like http://localhost:9208`,
    );
  }
  url.pathname = url.pathname.replace(/\/+$/, "") + SIGNAL_PATH;
  url.hash = "";
  return url;
}
