import { expect, onTestFinished, test } from "vitest";
import { connect } from "../client/node.ts";
import { listing, runProgram } from "./testing/listings.ts";
import { freePort, hasRedis, startRedis } from "./testing/processes.ts";
import { eventually } from "./testing/rig.ts";

const protocol = {};

/** Two workers that run `body` with a `server`. A worker ends by itself when its primary is killed. */
function twoWorkers(body: string, options = {}): string {
  return `
    import cluster from "node:cluster";
    import { once } from "node:events";
    import { createServer as createHttpServer } from "node:http";
    if (cluster.isPrimary) for (const _ of [1, 2]) cluster.fork();
    else {
      const { createServer } = await import("tautline/server");
      const server = createServer({ protocol: {}, ...${JSON.stringify(options)} });
      const host = "127.0.0.1";
      ${body}
    }`;
}

/** A request on a connection of its own, as separate players make. */
function post(port: number, body: object): Promise<Response> {
  const request = { method: "POST", body: JSON.stringify({ wire: 1, ...body }), headers: { connection: "close" } };
  return fetch(`http://127.0.0.1:${port}/tautline`, request);
}

test("a second worker is told what to do, and takes none of the first one's connections", async () => {
  const port = await freePort();
  const body = `await server.listen({ port: ${port}, host }).then(() => console.log("listening"), (error) => console.log(error.code, error.message));`;
  const program = await runProgram(twoWorkers(body), /^(?=.*listening)(?=.*scaling\.md)/s);
  expect(program.output()).toMatch(/port-in-use TCP port \d+ is in use: .*each worker its own TCP and UDP port/);
  await (await connect(`127.0.0.1:${port}`, { protocol, transports: ["websocket"] })).close();
});

test("two workers with no WebRTC may hold one port, as they do during a reload", async () => {
  const body = `await server.listen({ port: ${await freePort()}, host }).then(() => "listening", String).then(console.log);`;
  const program = await runProgram(twoWorkers(body, { transports: ["websocket"] }), /\n.*\n/);
  expect(program.output()).toBe("listening\nlistening\n");
});

test("workers that share the user's HTTP port say so, once each, when a client comes to the wrong one", async () => {
  const port = await freePort();
  const body = `await server.listen({ server: createHttpServer().listen(${port}, host), port: 0 }); console.log("listening");`;
  const program = await runProgram(twoWorkers(body), /listening.*listening/s);
  const { key } = await (await post(port, {})).json();
  const statuses: number[] = [];
  for (let tries = 0; tries < 6; tries++) statuses.push((await post(port, { key })).status);
  expect(new Set(statuses)).toEqual(new Set([200, 410]));
  await eventually(() => expect(program.output().match(/its HTTP port is shared/g)).toHaveLength(1));
});

test.skipIf(!hasRedis)(
  "the listing for every core spreads players over its workers, who share their rooms",
  async () => {
    const [redis, port] = await Promise.all([startRedis("sesame"), freePort()]);
    const environment = { PUBLIC_ADDRESS: "127.0.0.1", CLUSTER_SECRET: "s".repeat(32), REDIS_URL: redis.url };
    const code = listing("scaling.md", "Every core of one machine", {
      "index < availableParallelism()": "index < 2",
      "port: 9209 + Number(process.env.NODE_APP_INSTANCE)": 'port: 0, host: "127.0.0.1"',
      "listen(9208)": `listen(${port}, "127.0.0.1", () => console.log("listening"))`,
    });
    const setUp = `Object.assign(process.env, ${JSON.stringify(environment)}); const protocol = {};`;
    await runProgram(setUp + code, /listening.*listening/s);

    const clients = await Promise.all(
      (["webrtc", "webrtc", "websocket", "websocket"] as const).map((transport) =>
        connect(`127.0.0.1:${port}`, { protocol, transports: [transport] }),
      ),
    );
    onTestFinished(async () => void (await Promise.all(clients.map((client) => client.close()))));
    let moves = 0;
    const [first, ...others] = clients;
    const room = await first.rooms.create({ name: "all" });
    for (const client of others) {
      client.on("moved", () => moves++);
      await eventually(async () => expect(await client.rooms.list()).toHaveLength(1));
      await client.rooms.join(room.id);
    }
    await eventually(async () => expect(await first.rooms.list()).toMatchObject([{ players: 4 }]));
    expect(moves).toBeGreaterThan(0);
  },
);
