import { badOption, checkBoolean, checkInteger, TautlineError } from "../bytes/index.ts";
import type { Codec } from "./codec.ts";
import { CHANNEL_COUNT } from "./lanes/chunks.ts";
import { LATEST_LANE, UNRELIABLE_LANE, UNREPAIRED_LANE } from "./lanes/sink.ts";

/** Ids from here on are the SDK's own. */
export const FIRST_SDK_ID = 0xff00;

export type Side = "client" | "server";

export interface MessageOptions<From extends Side = Side> {
  /** The only end that may send it. Default: either. */
  readonly from?: From;
}

export interface ChannelOptions {
  /** 0 to 15. Each channel is ordered apart, so a long message on one does not hold up another. Default: 0. */
  readonly channel?: number;
}

export interface RepairOptions {
  /** False spends no adaptive repair on it, for messages that each repeat what went before. Default: true. */
  readonly repair?: boolean;
}

/** One row of a protocol table. */
export interface MessageSpec<Sent = unknown, Received = unknown, From extends Side = Side> {
  readonly id: number;
  readonly codec: Codec<Sent, Received>;
  /** The ends that may send it. */
  readonly from: readonly From[];
  /** @internal */
  readonly lane: number;
  /** @internal True if it is no mistake for this message to find no handler, so that nothing is logged. */
  readonly optional?: boolean;
  readonly reply?: undefined;
}

/** A row of a protocol table for a message that a client sends and the server answers. */
export interface RequestSpec<Sent = unknown, Received = unknown, ReplySent = unknown, ReplyReceived = unknown>
  extends Omit<MessageSpec<Sent, Received, "client">, "reply"> {
  readonly reply: Codec<ReplySent, ReplyReceived>;
}

export type Spec = MessageSpec | RequestSpec;
export type Protocol = Readonly<Record<string, Spec>>;

/** The names of the messages, requests apart, that one end may send. */
export type MessageName<P extends Protocol, From extends Side> = {
  [Name in keyof P]: P[Name] extends MessageSpec ? (From extends P[Name]["from"][number] ? Name : never) : never;
}[keyof P] &
  string;
export type RequestName<P extends Protocol> = {
  [Name in keyof P]: P[Name] extends RequestSpec ? Name : never;
}[keyof P] &
  string;
/** What `send` or `request` takes for a row, and what its handler gets. */
export type Sent<S extends Spec> = Parameters<S["codec"]["encode"]>[0];
export type Received<S extends Spec> = ReturnType<S["codec"]["decode"]>;
/** What a request's handler returns, and what `request` resolves to. */
export type ReplySent<S extends Spec> = S extends RequestSpec ? Parameters<S["reply"]["encode"]>[0] : never;
export type ReplyReceived<S extends Spec> = S extends RequestSpec ? ReturnType<S["reply"]["decode"]> : never;

/** Delivered once, in order with the other reliable messages of its channel. */
export function reliable<S, R, From extends Side = Side>(
  id: number,
  codec: Codec<S, R>,
  options: MessageOptions<From> & ChannelOptions = {},
): MessageSpec<S, R, NoInfer<From>> {
  return spec(id, codec, checkInteger("channel", options.channel ?? 0, 0, CHANNEL_COUNT - 1), options);
}

/** Delivered at most once, in any order. FEC repairs it; it is never resent. */
export function unreliable<S, R, From extends Side = Side>(
  id: number,
  codec: Codec<S, R>,
  options: MessageOptions<From> & RepairOptions = {},
): MessageSpec<S, R, NoInfer<From>> {
  const { repair = true } = options;
  return spec(id, codec, checkBoolean("repair", repair) ? UNRELIABLE_LANE : UNREPAIRED_LANE, options);
}

/** State that each message replaces: one is never handled after a newer one with the same id. */
export function latest<S, R, From extends Side = Side>(
  id: number,
  codec: Codec<S, R>,
  options: MessageOptions<From> = {},
): MessageSpec<S, R, NoInfer<From>> {
  return spec(id, codec, LATEST_LANE, options);
}

/** A reliable message from a client, and the server's reply on the same channel. */
export function request<S, R, ReplyS, ReplyR>(
  id: number,
  codec: Codec<S, R>,
  reply: Codec<ReplyS, ReplyR>,
  options: ChannelOptions = {},
): RequestSpec<S, R, ReplyS, ReplyR> {
  return { ...reliable(id, codec, { ...options, from: "client" }), reply: checkCodec(id, reply) };
}

/** Checks the table that both ends share: a name for each row, and no id twice. */
export function defineProtocol<const P extends Protocol>(table: P): P {
  if (typeof table !== "object" || table === null) throw badOption("protocol", "made by defineProtocol()", table);
  const names = new Map<number, string>();
  for (const [name, row] of Object.entries(table)) {
    if (row?.lane === undefined) {
      throw badOption(`protocol.${name}`, "made by reliable(), unreliable(), latest() or request()", row);
    }
    const other = names.get(row.id);
    if (other !== undefined) {
      throw new TautlineError("duplicate-id", `"${other}" and "${name}" both have id ${row.id}: give each its own`);
    }
    names.set(row.id, name);
  }
  return table;
}

function spec<S, R, From extends Side>(
  id: number,
  codec: Codec<S, R>,
  lane: number,
  { from }: MessageOptions<From>,
): MessageSpec<S, R, From> {
  checkInteger("A message id", id, 0, FIRST_SDK_ID - 1);
  if (from !== undefined && from !== "client" && from !== "server")
    throw badOption("from", '"client" or "server"', from);
  return { id, codec: checkCodec(id, codec), lane, from: from ? [from] : (["client", "server"] as From[]) };
}

function checkCodec<C extends Codec>(id: number, codec: C): C {
  if (typeof codec?.encode === "function" && typeof codec.decode === "function") return codec;
  throw badOption(`The codec of message ${id}`, "something with encode() and decode()", codec);
}
