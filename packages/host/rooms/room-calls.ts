import { type Fields, type HandlerTable, type MessageRegistry, Refusal, type Runtime } from "../../core/index.ts";
import type { Lobby } from "../lobby/lobby.ts";
import type { Queues } from "../queues/queues.ts";
import type { PeerSession } from "../sessions/session.ts";
import { isPromise, runSteps } from "../steps.ts";
import { TokenBucket } from "../token-bucket.ts";
import { pageGone } from "./gate.ts";
import type { Matchmaker } from "./matchmaker.ts";
import { ROOM_OPTIONS } from "./options.ts";
import type { Peer } from "./room.ts";
import type { ServerRooms } from "./rooms.ts";
import type { Summoner } from "./summoner.ts";

/** A room request costs the server far more than a message, so each peer may make fewer of them. */
const CALLS_PER_SECOND = 20;
const CALL_BURST = 200;

type Name = "create" | "join" | "quickJoin" | "leave" | "list" | "queue" | "accept";
type Call = (fields: Fields, peer: Peer) => object;

interface Parts {
  readonly runtime: Runtime;
  readonly registry: MessageRegistry;
  readonly handlers: HandlerTable<Peer>;
  readonly rooms: ServerRooms;
  readonly matchmaker: Matchmaker;
  readonly lobby: Lobby;
  readonly queues: Queues;
  readonly summoner: Summoner;
}

/** Takes clients' room requests to the parts that answer them. */
export function serveRoomCalls(parts: Parts): void {
  const { runtime, registry, handlers, rooms, matchmaker, lobby, queues, summoner } = parts;
  const allowances = new WeakMap<Peer, TokenBucket>();
  const serve = (name: Name, call: Call): void => {
    handlers.add(registry.control[`rooms.${name}`], (fields: Fields, peer) => {
      const nowMs = runtime.now();
      const allowance = allowances.get(peer) ?? new TokenBucket(CALLS_PER_SECOND, CALL_BURST, nowMs);
      allowances.set(peer, allowance);
      // To stop waiting must not fail, or the player would be put in a match that it does not want.
      const isFree = name === "queue" && fields.name === undefined;
      if (!isFree && !allowance.spend(1, nowMs)) throw new Refusal("rate-limit", "Too many room requests: slow down");
      return call(fields, peer);
    });
  };
  const inTurn = turnTaker();

  for (const name of ["create", "join", "quickJoin"] as const) {
    const enter = inTurn((fields, peer) => runSteps(matchmaker[name](fields, peer)));
    serve(name, (fields, peer) => {
      // A later client warns by itself, and sends no unknown option.
      if (name !== "join" && peer.session.roomsFormat === 1) {
        const { failed, moved, id, ...options } = fields;
        rooms.warnOfUnknown(`a client's rooms.${name}()`, options, [...ROOM_OPTIONS, "where", "options"]);
      }
      return enter(fields, peer);
    });
  }
  serve("list", (fields, peer) => lobby.answer(fields, peer));
  serve(
    "leave",
    inTurn((_, peer) => peer.joined?.unseat(peer) ?? {}),
  );
  serve(
    "queue",
    inTurn((fields, peer) => queues.answer(fields, peer) ?? {}),
  );
  serve(
    "accept",
    inTurn((fields, peer) => (fields.moved ? queues.arrive(fields, peer) : summoner.accept(fields, peer))),
  );
}

/** The calls that it wraps wait for the same page's earlier ones, so that the last one made is the one that holds. */
function turnTaker(): (call: Call) => Call {
  const last = new WeakMap<PeerSession, Promise<unknown>>();
  return (call) => (fields, peer) => {
    const { session } = peer;
    const later = (): object => {
      if (session.connection?.reason) throw pageGone();
      return call(fields, peer);
    };
    const reply = last.get(session)?.then(later) ?? call(fields, peer);
    if (!isPromise(reply)) return reply;
    const settled = (): void => void (last.get(session) === turn && last.delete(session));
    const turn: Promise<void> = Promise.resolve(reply).then(settled, settled);
    last.set(session, turn);
    return reply;
  };
}
