import { Packet } from "../../bytes/index.ts";
import { bytes } from "../../core/index.ts";
import { KEY_OF_ID } from "../replication/format.ts";
import type { GhostSet } from "../replication/ghost-set.ts";
import type { Replica } from "../replication/replica.ts";
import type { State } from "../schema/schema.ts";
import { appendVarint } from "../schema/varint.ts";
import { SnapshotEncoder, type SnapshotStream } from "./snapshot-encoder.ts";
import { MAX_MESSAGE_BYTES } from "./snapshot-format.ts";

const output = /* @__PURE__ */ new Packet(MAX_MESSAGE_BYTES);
/** A snapshot of tick 0. A page that follows the world cannot use it, but answers it. */
const STALE_SNAPSHOT = /* @__PURE__ */ new Uint8Array(2);

/** Makes a world's snapshots in format 1, for released pages: all that a player sees, against one baseline. */
export class ReleasedSender {
  readonly #encoder = new SnapshotEncoder<Uint8Array>(bytes);
  /** By id, the messages of what any of those pages sees. */
  readonly #seen = new Map<number, Uint8Array>();
  readonly #messages = new WeakMap<State, Uint8Array | undefined>();
  readonly #ids = new Set<number>();

  stream(): SnapshotStream {
    return this.#encoder.stream();
  }

  /** Call once for each snapshot, with the ghosts of every such page. */
  capture(tick: number, sets: readonly GhostSet[]): void {
    this.#seen.clear();
    for (const ghosts of sets) {
      for (const ghost of ghosts.changed) ghosts.settle(ghost);
      ghosts.changed.length = 0;
      for (const { replica, wanted } of ghosts.ghosts) {
        const message = wanted && replica.key > KEY_OF_ID && this.#messageOf(replica);
        if (message) this.#seen.set(replica.key - KEY_OF_ID, message);
      }
    }
    this.#encoder.capture(tick, this.#seen);
  }

  /** One page's message, valid until the next call. Throws `message-too-large` if it follows and sees too much. */
  encode(stream: SnapshotStream, ghosts: GhostSet, header: readonly number[]): Uint8Array {
    const ids = this.#ids;
    ids.clear();
    for (const { replica, wanted } of ghosts.ghosts) if (wanted) ids.add(replica.key - KEY_OF_ID);
    let snapshot: Uint8Array = STALE_SNAPSHOT;
    try {
      snapshot = stream.encode((id) => ids.has(id));
    } catch (error) {
      // A page that has never answered may be in the room for something else, and need not be able to read the world.
      if (stream.answered) throw error;
    }
    output.end = 0;
    for (const number of header) appendVarint(output, number);
    output.append(snapshot, 0, snapshot.length);
    return output.subarray();
  }

  /** The whole message, with the fields of `precision` in it. Undefined if they make it too large. */
  #messageOf({ schema, version: { state } }: Replica): Uint8Array | undefined {
    if (schema.quantised.length === 0) return state.rest;
    if (!this.#messages.has(state)) {
      try {
        this.#messages.set(state, state.kind.transcoder.encode(schema.unpack(state)));
      } catch {
        this.#messages.set(state, undefined);
      }
    }
    return this.#messages.get(state);
  }
}
