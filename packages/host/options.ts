import { badOption, checkFunction } from "../bytes/index.ts";
import { optionWarner, type Protocol, type RoomOptions } from "../core/index.ts";
import { checkQueues, type QueueOptions, type QueueSettings } from "./queues/options.ts";
import type { Peer, Room } from "./rooms/room.ts";
import { type BaseOptions, type BaseSettings, checkBaseOptions, type HostLogin } from "./settings.ts";

/** The options of a server wherever it runs. Put `authenticate` and `roomState` first, so that the rest get their types. */
export interface HostOptions<P extends Protocol = Protocol, User = unknown, State = unknown, Login = HostLogin>
  extends BaseOptions<P, User, State, Login> {
  /**
   * Runs when a client asks for a seat, before it leaves its old room. To refuse, throw a `Refusal` or return false. The
   * seat is held while it runs, for at most `limits.admitTimeoutMs`. `options` are the client's own, and unchecked.
   * Default: everyone is admitted.
   */
  admit?(
    peer: NoInfer<Peer<P, User, State>>,
    room: NoInfer<Room<P, User, State>>,
    options: Readonly<Record<string, unknown>>,
  ): unknown;
  /**
   * Runs before a room is made for a client, by `create` or `quickJoin`. It may throw a `Refusal`, or return the options
   * that it changes. The rest stay as the client gave them. Default: a client may set all of them.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: one that only refuses returns nothing.
  checkRoom?(peer: NoInfer<Peer<P, User, State>>, options: RoomOptions): Partial<RoomOptions> | void;
  /** What clients can wait in with `rooms.queue`, by name. Default: none. */
  readonly queues?: Readonly<Record<string, QueueOptions<NoInfer<P>, NoInfer<User>, NoInfer<State>>>>;
}

export type HostSettings = BaseSettings &
  Pick<HostOptions, "admit" | "checkRoom"> & { readonly queueSettings: readonly QueueSettings[] };

const OPTION_NAMES: (keyof HostOptions)[] = [
  "protocol",
  "authenticate",
  "identify",
  "version",
  "roomState",
  "clientsCreateRooms",
  "admit",
  "checkRoom",
  "queues",
  "limits",
  "resumeWindowMs",
  "holdSeatMs",
  "transports",
  "fec",
  "dispatch",
  "logger",
];

/** `caller` is the function that was given them, and `ownNames` are the further options that it has. */
export function checkHostOptions(
  caller: string,
  options: HostOptions | undefined,
  ownNames: string[] = [],
): HostSettings {
  if (!options) throw badOption(`The options of ${caller}()`, "{ protocol }", options);
  const base = checkBaseOptions(options);
  // A misspelt `admit` would let everyone in. A refusal would break released programs that pass a larger object.
  optionWarner(base.logger.warn)(`${caller}()`, options, [...OPTION_NAMES, ...ownNames]);
  for (const name of ["admit", "checkRoom"] as const) {
    if (options[name] !== undefined) checkFunction(name, options[name]);
  }
  return { ...base, queueSettings: checkQueues(options.queues, base) };
}
