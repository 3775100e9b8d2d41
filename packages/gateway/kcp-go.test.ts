import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import type { TautlineError } from "../bytes/index.ts";
import { pattern } from "../bytes/testing/bytes.ts";
import { createRelay } from "../netsim/index.ts";
import type { KcpSocket, KcpSocketOptions } from "./index.ts";
import { testGateway, testPlayer } from "./testing/gateway.ts";
import { buildGoPeer, type GoPeer, type GoPeerOptions, type GoPeerProgram, hasKcpGo } from "./testing/go-peer.ts";
import { readChunks, testClient, testListener } from "./testing/sockets.ts";

const THREE_TWO = { dataShards: 3, parityShards: 2 };
const TEN_THREE = { dataShards: 10, parityShards: 3 };
/** The extremes, each side of a full segment with and without FEC, and a run of ordinary sizes. */
const SIZES = [1, 2, 100_000, 1367, 1368, 1369, 1375, 1376, 1377, 30_000, 100_000];
const MESSAGES = [...SIZES, ...Array.from({ length: 150 }, (_, index) => 1 + ((index * 397) % 2000))].map(pattern);

let program: GoPeerProgram;
beforeAll(async () => {
  if (hasKcpGo) program = await buildGoPeer();
}, 180_000);
afterAll(() => program?.remove());

describe.skipIf(!hasKcpGo)("when kcp-go closes a session, and opens another for our next datagram", () => {
  test.each([
    { player: "silent", name: "no FEC", fec: undefined },
    { player: "talking", name: "no FEC", fec: undefined },
    { player: "silent", name: "3+2", fec: THREE_TWO },
    { player: "talking", name: "3+2", fec: THREE_TWO },
  ])("a $player player with $name gets all of the first and none of the second", async ({ player, fec }) => {
    const peer = await program.start({ kick: true, fec });
    onTestFinished(async () => void (await peer.stop()));
    const { relay } = await testGateway({ to: `kcp://127.0.0.1:${peer.port}`, kcp: { fec } });
    const { client, received, closed } = await testPlayer(relay.url);
    if (player === "talking") client.send("one", pattern(5));
    await vi.waitUntil(() => client.state === "closed" || received.length > 5, 20_000);
    expect(received.map(({ payload }) => payload.join("#"))).toEqual(["1#0", "1#1", "1#2", "1#3", "1#4"]);
    expect((await closed).code).toBe("backend-closed");
  });
});

describe.skipIf(!hasKcpGo)("with kcp-go's default receive window of 32 segments", () => {
  test("a frame that fills it passes, and a longer one closes the player by name", async () => {
    const peer = await program.start({ window: 32 });
    onTestFinished(async () => void (await peer.stop()));
    const { relay, log } = await testGateway({ to: `kcp://127.0.0.1:${peer.port}`, backendTimeoutMs: 2000 });
    const { client, received, closed } = await testPlayer(relay.url);
    for (const [index, size] of [1, 44_028].entries()) {
      client.send("one", pattern(size));
      await vi.waitUntil(() => received.length > index, 20_000);
    }
    client.send("one", pattern(60_000));
    expect((await closed).code).toBe("message-too-large");
    expect(log).toEqual([expect.stringMatching(/window-mismatch.*32 of a message's 44 segments.*within 44032 B$/)]);
  });
});

describe.skipIf(!hasKcpGo)("against kcp-go, at 10% loss with reordering", () => {
  async function meet(
    role: string,
    ours: KcpSocketOptions,
    theirs: GoPeerOptions,
  ): Promise<{ socket: KcpSocket; peer: GoPeer }> {
    const relay = await createRelay({ conditions: { loss: 0.1, rttMs: 20, jitterMs: 10, reorder: true } });
    onTestFinished(() => relay.close());
    const server = role === "listener" ? await testListener(ours) : undefined;
    if (server) relay.setTarget({ port: server.port });
    const peer = await program.start({ ...theirs, dial: server ? relay.port : 0 });
    onTestFinished(async () => void (await peer.stop()));
    if (!server) {
      relay.setTarget({ port: peer.port });
      return { socket: await testClient({ ...ours, port: relay.port }), peer };
    }
    const socket = await server.first;
    expect(String(await readChunks(socket, 5))).toBe("hello");
    return { socket, peer };
  }

  const cases = ["client", "listener"].flatMap((role) => [
    { role, name: "no FEC", fec: undefined, stream: false },
    { role, name: "3+2", fec: THREE_TWO, stream: false },
    { role, name: "10+3", fec: TEN_THREE, stream: false },
    { role, name: "10+3 in stream mode", fec: TEN_THREE, stream: true },
  ]);

  test.each(cases)("as $role with $name, 1 B to 100 kB come back intact", async ({ role, fec, stream }) => {
    const onMismatch = vi.fn();
    const { socket, peer } = await meet(role, { fec, stream, onMismatch }, { fec, stream, sized: !stream });
    for (const message of MESSAGES) socket.write(message);
    // kcp-go cuts what it writes into segments that are each a message, so only the sizes show what it read.
    const sizeOf = (message: Uint8Array): Uint8Array =>
      Uint8Array.of(message.length, message.length >> 8, message.length >> 16, 0);
    const expected = Buffer.concat(stream ? MESSAGES : MESSAGES.flatMap((message) => [sizeOf(message), message]));
    expect(Buffer.concat(await readChunks(socket, expected.length)).equals(expected)).toBe(true);

    const { stats } = socket;
    socket.destroy();
    const theirs = await peer.stop();
    expect(theirs).toMatchObject({ FECErrs: 0, KCPInErrors: 0, InErrs: 0 });
    expect([stats.rejected, onMismatch.mock.calls]).toEqual([0, []]);
    expect(Object.values(stats.kcp.drops).slice(0, 5)).toEqual([0, 0, 0, 0, 0]);
    if (fec) {
      expect(stats.fec?.errors).toEqual({ wrongLength: 0, wrongPlace: 0, badRebuild: 0 });
      expect(stats.fec?.recovered).toBeGreaterThan(0);
      expect(theirs.FECRecovered).toBeGreaterThan(0);
    } else {
      expect(Math.min(stats.kcp.resends, theirs.RetransSegs)).toBeGreaterThan(0);
    }
  });

  test.each([
    ["shards-mismatch", "groups are 3+2, not 10+3", { fec: TEN_THREE }, THREE_TWO],
    ["dialect-mismatch", "set dialect to kcp-go", { fec: THREE_TWO, dialect: "csharp-kcp" }, THREE_TWO],
    ["fec-mismatch", "uses no FEC", { fec: THREE_TWO }, undefined],
    ["fec-mismatch", "uses FEC", {}, THREE_TWO],
  ] as const)("names a %s: %s", async (code, finding, ours, fec) => {
    const found: TautlineError[] = [];
    const { socket } = await meet("client", { ...ours, onMismatch: (mismatch) => found.push(mismatch) }, { fec });
    socket.resume().write(pattern(100_000));
    await vi.waitUntil(() => found.length > 0, 20_000);
    expect(found).toMatchObject([{ code, message: expect.stringContaining(finding) }]);
  });
});
