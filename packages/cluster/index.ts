import { Condition, type Plugin, type PluginParts } from "../host/index.ts";
import { Handover } from "./handover.ts";
import { ClusterMatchmaker } from "./matchmaker.ts";
import { Membership } from "./membership.ts";
import { Nodes } from "./nodes.ts";
import type { ClusterSettings } from "./options.ts";
import { Tickets } from "./tickets.ts";

export { type DirectoryConnection, type DirectoryListener, memoryDirectory, type RoomDirectory } from "./directory.ts";
export { type ClusterOptions, type ClusterSettings, checkCluster } from "./options.ts";

/** A client takes 1 MiB more than `limits.messageBytes`. Nodes whose rooms would not fit are left off its list. */
const LIST_HEADROOM_BYTES = 1_000_000;

export interface Cluster extends Plugin {
  readonly membership: Membership;
  readonly nodes: Nodes;
}

/** The plug-in that makes a host one node of several that share their rooms. */
export function joinCluster(settings: ClusterSettings, parts: PluginParts): Cluster {
  const { runtime, admission, peers, handlers, registry } = parts;
  const { logger, version, limits } = parts.settings;
  const listed = new Condition(runtime);
  const nodes = new Nodes(runtime, () => {
    listed.notify();
    parts.listChanged();
  });
  const describe = () => ({ open: !admission.refusal, peers: peers.byId.size, rooms: matchmaker.vacancies() });
  const membership: Membership = new Membership(settings, { logger, version, runtime, nodes, describe });
  const tickets = new Tickets(settings.secret, membership.nodeId);
  const handover = new Handover(parts, tickets, settings.ticketLifetimeMs);
  const matchmaker = new ClusterMatchmaker(parts, nodes, listed, handover);
  // A ticket allows one departure, so unlike other room calls this one has no rate limit to fail on.
  handlers.add(registry.control["rooms.depart"], (_, peer) => handover.depart(peer));
  return {
    membership,
    nodes,
    matchmaker,
    get url() {
      return membership.url;
    },
    get busy() {
      return handover.underWay;
    },
    otherRooms(own) {
      const leftBytes = limits.messageBytes + LIST_HEADROOM_BYTES - Buffer.byteLength(JSON.stringify(own));
      return nodes.listings(leftBytes).flatMap(({ rooms }) => rooms.map(({ room }) => room));
    },
    redeem: ({ ticket, password }, { subscriber }) =>
      matchmaker.arrive(tickets.redeem(ticket, runtime.dateNow()), password, subscriber),
    roomsChanged: () => membership.publishSoon(),
    close: () => membership.close(),
  };
}
