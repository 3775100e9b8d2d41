import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { SIGNAL_PATH } from "../core/index.ts";
import { createServer } from "./index.ts";
import { eventually } from "./testing/rig.ts";

const LOGINS = 30;

test("a burst of costly logins is spread over turns of the event loop, and all are answered", async () => {
  let [inThisTurn, mostInOneTurn, accepted] = [0, 0, 0];
  const authenticate = (): boolean => {
    if (inThisTurn++ === 0) setImmediate(() => (inThisTurn = 0));
    mostInOneTurn = Math.max(mostInOneTurn, inThisTurn);
    for (const untilMs = performance.now() + 2; performance.now() < untilMs; );
    return true;
  };
  const server = createServer({ protocol: {}, authenticate });
  const http = createHttpServer().on("connection", () => accepted++);
  await server.listen({ server: http.listen(0, "127.0.0.1"), port: 0 });
  const sockets = Array.from({ length: LOGINS }, () => connect((http.address() as AddressInfo).port, "127.0.0.1"));
  onTestFinished(async () => {
    for (const socket of sockets) socket.destroy();
    await server.close();
    http.close();
  });
  await eventually(() => expect(accepted).toBe(LOGINS));

  const login = `POST ${SIGNAL_PATH} HTTP/1.1\r\nHost: game\r\nContent-Length: 10\r\n\r\n{"wire":1}`;
  const answers = await Promise.all(sockets.map((socket) => socket.write(login) && once(socket, "data")));
  expect(answers.map((answer) => String(answer).split("\r\n")[0])).toEqual(Array(LOGINS).fill("HTTP/1.1 200 OK"));
  expect(mostInOneTurn).toBeLessThanOrEqual(2);
});
