import { type GameHost, type GameRoom, type Score, sendToEach } from "./types.ts";

export function serveGame(server: GameHost): void {
  server.on("room", countTaps);
}

function countTaps(room: GameRoom): void {
  let score: Score = { taps: 0, lastBy: "nobody" };
  room.on("join", (peer) => peer.send("score", score));
  room.handle("tap", (_, peer) => {
    score = { taps: score.taps + 1, lastBy: peer.user.name };
    sendToEach(room.peers.values(), "score", score);
  });
}
