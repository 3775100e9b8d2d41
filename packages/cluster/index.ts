import type { Plugin, PluginParts } from "../host/index.ts";
import { Handover } from "./handover.ts";
import { Logins } from "./logins.ts";
import { ClusterMatchmaker } from "./matchmaker.ts";
import { Membership } from "./membership.ts";
import { Nodes } from "./nodes.ts";
import type { ClusterSettings } from "./options.ts";
import { QueueExchange } from "./queues/exchange.ts";
import { RoomFinder } from "./room-finder.ts";
import { Tickets } from "./tickets.ts";
import { Transfers } from "./transfers.ts";

export { type DirectoryConnection, type DirectoryListener, memoryDirectory, type RoomDirectory } from "./directory.ts";
export { type ClusterOptions, type ClusterSettings, checkCluster } from "./options.ts";

export interface Cluster extends Plugin {
  readonly membership: Membership;
  readonly nodes: Nodes;
}

/** The plug-in that makes a host one node of several that share their rooms, queues and accounts. */
export function joinCluster(settings: ClusterSettings, parts: PluginParts): Cluster {
  const { runtime, admission, peers, queues, handlers, registry } = parts;
  const { logger, version } = parts.settings;
  const nodes = new Nodes(runtime, (node) => {
    finder.nodesChanged();
    exchange.nodesChanged(node);
    if (node) logins.heard(node);
    parts.listChanged();
  });
  const finder = new RoomFinder(parts, nodes, settings.secret);
  const describe = () => ({
    ...{ open: !admission.refusal, peers: peers.byId.size, logins: logins.describe() },
    ...finder.describe(),
    ...exchange.describe(runtime.now()),
  });
  const onReachable = (): void => logins.announceAll();
  const membership: Membership = new Membership(settings, { logger, version, runtime, nodes, describe, onReachable });
  const publishSoon = (): void => membership.publishSoon();
  const logins: Logins = new Logins({ runtime, peers, nodes, publishSoon }, settings);
  const tickets = new Tickets(settings.secret, membership.nodeId);
  const handover = new Handover(parts, tickets, settings.ticketLifetimeMs);
  const matchmaker = new ClusterMatchmaker(parts, nodes, finder, handover);
  const transfers = new Transfers(parts, finder, handover);
  const exchange: QueueExchange = new QueueExchange(parts, nodes, membership, handover);
  // A ticket allows one departure, so unlike other room calls this one has no rate limit to fail on.
  handlers.add(registry.control["rooms.depart"], (_, peer) => {
    handover.depart(peer);
    transfers.departing(peer);
    queues.remove(peer);
    return {};
  });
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
    otherRooms: () => nodes.all.map(({ rooms }) => rooms),
    hasCode: (code) => finder.hasCode(code),
    send: (peer, roomId) => transfers.send(peer, roomId),
    roomsChanged: publishSoon,
    visitors: (queue) => exchange.visitors(queue),
    queuesChanged: (searched) => exchange.changed(searched),
    redeem: ({ ticket, password }, { subscriber }) =>
      matchmaker.arrive(tickets.redeem(ticket, runtime.dateNow()), password, subscriber),
    loginTime: (accountId) => logins.timeFor(accountId),
    peerAdded: (peer) => logins.added(peer),
    pageGone(peer) {
      transfers.pageGone(peer);
      logins.pageGone(peer);
    },
    close: () => membership.close(),
  };
}
