import { type BufferPool, describe, type Packet, TautlineError } from "../bytes/index.ts";
import { Coder } from "./codec.ts";
import { CONTROL, LOBBY_MESSAGES } from "./control.ts";
import { MAX_VOLATILE_BYTES } from "./lanes/chunks.ts";
import { UNRELIABLE_LANE } from "./lanes/sink.ts";
import { defineProtocol, FIRST_SDK_ID, type Protocol, type Side, type Spec } from "./protocol.ts";

/** One row of a protocol, ready for use at one end. */
export class MessageType {
  readonly name: string;
  /** Its position among all message types: a small number, whatever the id. */
  readonly index: number;
  readonly id: number;
  readonly lane: number;
  readonly optional: boolean | undefined;
  readonly coder: Coder;
  /** Set for requests. */
  readonly replyCoder: Coder | undefined;
  readonly outgoing: boolean;
  readonly incoming: boolean;

  constructor(name: string, index: number, spec: Spec, side: Side) {
    this.name = name;
    this.index = index;
    this.id = spec.id;
    this.lane = spec.lane;
    this.optional = spec.optional;
    this.coder = new Coder(name, spec.codec);
    this.replyCoder = spec.reply && new Coder(`${name} reply`, spec.reply);
    this.outgoing = spec.from.some((from) => from === side);
    this.incoming = spec.from.some((from) => from !== side);
  }

  /** The caller releases the packet. */
  encode(message: unknown, pool: BufferPool, maxBytes: number, headroom = 0): Packet {
    const limit = this.lane < UNRELIABLE_LANE ? maxBytes : Math.min(maxBytes, MAX_VOLATILE_BYTES);
    return this.coder.encode(message, pool, headroom, this.id < FIRST_SDK_ID ? limit : Infinity);
  }
}

/** A protocol table and the SDK's own messages, as one end sees them. */
export class MessageRegistry {
  readonly types: MessageType[] = [];
  readonly control: Record<keyof typeof CONTROL, MessageType>;
  readonly #byName = new Map<string, MessageType>();
  /** Indexed by id, and filled without holes so that each stays a plain array. */
  readonly #game: (MessageType | undefined)[] = [];
  readonly #sdk: (MessageType | undefined)[] = [];
  readonly #side: Side;

  /** `lobbyChannel` is for the lists that this end sends. */
  constructor(protocol: Protocol, side: Side, lobbyChannel = 0) {
    this.#side = side;
    for (const [name, spec] of Object.entries(defineProtocol(protocol))) this.#byName.set(name, this.#add(name, spec));
    const control = Object.entries(CONTROL).map(([name, spec]) => [
      name,
      this.#add(name, LOBBY_MESSAGES.includes(name) ? { ...spec, lane: lobbyChannel } : spec),
    ]);
    this.control = Object.fromEntries(control);
  }

  /** The type of a message that this end sends. Throws if the caller has it wrong. */
  outgoing(name: string, isRequest: boolean): MessageType {
    const type = this.#find(name, "outgoing");
    if (isRequest === (type.replyCoder !== undefined)) return type;
    throw new TautlineError("wrong-kind", `"${name}" is sent with ${isRequest ? "send" : "request"}()`);
  }

  /** The type of a message that this end handles. Throws if the caller has it wrong. */
  incoming(name: string): MessageType {
    return this.#find(name, "incoming");
  }

  /** Undefined if the id is not in the protocol. */
  typeOf(id: number): MessageType | undefined {
    return id < FIRST_SDK_ID ? this.#game[id] : this.#sdk[id - FIRST_SDK_ID];
  }

  #add(name: string, spec: Spec): MessageType {
    const type = new MessageType(name, this.types.length, spec, this.#side);
    this.types.push(type);
    const byId = type.id < FIRST_SDK_ID ? this.#game : this.#sdk;
    const slot = type.id % FIRST_SDK_ID;
    while (byId.length <= slot) byId.push(undefined);
    byId[slot] = type;
    return type;
  }

  #find(name: string, way: "incoming" | "outgoing"): MessageType {
    const type = this.#byName.get(name);
    if (!type)
      throw new TautlineError("unknown-message", `${describe(name)} is not in the protocol: add it to the table`);
    if (type[way]) return type;
    const verb = way === "outgoing" ? "sends" : "receives";
    throw new TautlineError("wrong-direction", `The ${this.#side} never ${verb} "${name}": see its \`from\` option`);
  }
}
