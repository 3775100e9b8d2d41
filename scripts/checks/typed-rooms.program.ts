// A game that types its rooms. It is never run: package.test.ts compiles it with the built package, on its own, because
// `RoomTypes` applies to a whole program.

import { connect } from "tautline/client";
import { createServer } from "tautline/server";

declare module "tautline" {
  interface RoomTypes {
    metadata: { mode: "ctf" | "race"; round: number };
  }
}

const server = createServer({
  protocol: {},
  authenticate: (token) => ({ id: token, elo: 1000 }),
  roomState: () => ({ banned: new Set<string | undefined>() }),
  identify: (user) => user.id,
  admit: async (peer, room) => !room.state.banned.has(peer.user.id) && room.metadata.mode === "ctf",
  checkRoom: (peer, options) => ({ ...options, name: `${peer.user.id}` }),
  queues: { duel: { players: 2, teams: 2, rating: (peer) => peer.user.elo } },
});
const room = server.rooms.create({ name: "arena", metadata: { mode: "ctf" } });
room.setMetadata({ round: (room.metadata.round ?? 0) + 1, mode: undefined });
// @ts-expect-error There is no such mode.
room.setMetadata({ mode: "golf" });
// @ts-expect-error It changes only through `setMetadata`.
room.metadata.round = 2;
// @ts-expect-error The user has no such field.
createServer({ protocol: {}, authenticate: () => ({ id: 1 }), admit: (peer) => peer.user.elo });

const { rooms } = await connect("localhost:9208", { protocol: {}, rejoin: true });
(await rooms.quickJoin({ where: { mode: "race" }, options: { ticket: 7 } })).metadata.round?.toFixed();
rooms.watch(([first]) => first.metadata.mode?.length, { where: { round: 1 }, limit: 10 });
// @ts-expect-error There is no such key.
rooms.list({ where: { mood: "ctf" } });
// @ts-expect-error There is no such option.
rooms.create({ name: "den", private: true });
