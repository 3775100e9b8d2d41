import { badOption, checkFunction, checkInteger, TautlineError } from "../bytes/index.ts";
import {
  checkFec,
  checkTransports,
  type FecOption,
  type Protocol,
  type RoomInfo,
  type Runtime,
  TRANSPORTS,
  type Transport,
} from "../core/index.ts";
import type { Kernel } from "../fec/index.ts";
import { checkLimits, type Limits } from "./limits.ts";

/** What `authenticate` may know of a login besides its token. */
export interface HostLogin {
  /** The client's IP address. */
  readonly address: string;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
}

/** `console`, pino and winston all fit. */
export interface Logger {
  /** Draining, and the return of the room directory. */
  info?(message: string): void;
  warn(message: string): void;
  error(error: unknown): void;
}

type Refused = undefined | null | false;

/** Those of `HostOptions` that name no peer and no room. */
export interface BaseOptions<P extends Protocol = Protocol, User = unknown, State = unknown, Login = HostLogin> {
  /** The table that clients have too. */
  readonly protocol: P;
  /**
   * Returns `peer.user`. To refuse, throw a `Refusal`, or return `undefined`, `null` or `false` for the code
   * `unauthorized`. Default: everyone is accepted.
   */
  readonly authenticate?: (token: string | undefined, login: Login) => User | Refused | Promise<User | Refused>;
  /**
   * Gives the account of what `authenticate` returned, or undefined for a guest. Each account has one peer: a newer login
   * closes the older with `replaced`. Default: an account may have many.
   */
  identify?(user: NoInfer<User>): string | number | undefined;
  /** Clients must give the same, or get `version-mismatch`. Default: not checked. */
  readonly version?: string | number;
  /** Makes `room.state` for each new room. Default: it is undefined. */
  readonly roomState?: (room: Pick<RoomInfo, "id" | "name" | "maxPlayers">) => State;
  /** Whether clients may make rooms, by `create` or by `quickJoin`. Default: true. */
  readonly clientsCreateRooms?: boolean;
  readonly limits?: Partial<Limits>;
  /** How long an interrupted peer keeps its place. Default: 30,000. */
  readonly resumeWindowMs?: number;
  /** How long a player who connected with `rejoin` keeps its place after its page has closed. Default: 0. */
  readonly holdSeatMs?: number;
  /** Default: `["webrtc", "websocket"]`. */
  readonly transports?: readonly Transport[];
  /** How the server protects what it sends. Default: `"adaptive"`. */
  readonly fec?: FecOption;
  /** With `"manual"`, handlers run only in `server.dispatch()`. Default: `"immediate"`. */
  readonly dispatch?: "immediate" | "manual";
  /** Gets warnings, and errors that no `error` listener takes. Default: `console`. */
  readonly logger?: Logger;
}

type Defaulted = Required<
  Pick<BaseOptions, "resumeWindowMs" | "holdSeatMs" | "transports" | "fec" | "dispatch" | "clientsCreateRooms">
>;
export type BaseSettings = BaseOptions &
  Defaulted & { readonly limits: Required<Limits>; readonly logger: Required<Logger> };

/** What differs between Node, a page and a simulation. */
export interface HostPlatform {
  readonly runtime: Runtime;
  readonly kernel: Kernel;
  /** Compares a guess with a secret. Where guesses come over a network, it takes the same time whatever they are. */
  sameSecret(guess: string, secret: string): boolean;
  /** An error as it may be logged: with the token struck out. */
  withoutToken(error: unknown, token: string): unknown;
}

/** The longest that a player's place is kept: a day. */
const MAX_ABSENCE_MS = 86_400_000;

export function checkBaseOptions(options: BaseOptions): BaseSettings {
  const { transports = TRANSPORTS, dispatch = "immediate" } = options;
  checkTransports(transports);
  if (dispatch !== "immediate" && dispatch !== "manual")
    throw badOption("dispatch", '"immediate" or "manual"', dispatch);
  for (const name of ["authenticate", "identify", "roomState"] as const) {
    if (options[name] !== undefined) checkFunction(name, options[name]);
  }
  if (options.identify && !options.authenticate) {
    throw new TautlineError("bad-option", "identify needs authenticate, whose result it is given");
  }
  return {
    ...options,
    transports,
    dispatch,
    logger: checkLogger(options.logger),
    clientsCreateRooms: options.clientsCreateRooms ?? true,
    resumeWindowMs: checkInteger("resumeWindowMs", options.resumeWindowMs ?? 30_000, 0, MAX_ABSENCE_MS),
    holdSeatMs: checkInteger("holdSeatMs", options.holdSeatMs ?? 0, 0, MAX_ABSENCE_MS),
    fec: checkFec(options.fec),
    limits: checkLimits(options.limits),
  };
}

/** Wraps a logger so that it has every level, and so that one that throws cannot unwind into the network code. */
function checkLogger(logger: Logger = console): Required<Logger> {
  checkFunction("logger.warn", logger?.warn);
  checkFunction("logger.error", logger.error);
  const level = (name: keyof Logger) => (entry: unknown) => {
    try {
      logger[name]?.(entry as string);
    } catch {
      // There is nowhere left to report it.
    }
  };
  return { info: level("info"), warn: level("warn"), error: level("error") };
}
