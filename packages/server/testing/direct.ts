import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { type Client, type ConnectOptions, connect } from "../../client/node.ts";
import { decodeJson, type Fields, WIRE_VERSION } from "../../core/index.ts";
import type { Conditions } from "../../netsim/index.ts";
import { createIdentity, fingerprintOf, type Identity, NativeIdentity } from "../../rtc/certificate.ts";
import type { DirectHandler } from "../../rtc/ice-lite-agent.ts";
import { checkOf, directCredentials, WiredPeer, WiredServer } from "../../rtc/testing/wired.ts";
import { serveDirect } from "../direct.ts";
import { createServer, type ServerOptions } from "../index.ts";
import { type Game, protocol, type Rig, rig } from "./rig.ts";

/** A path for an identity, in an empty folder that goes when the test ends. */
export function identityPath(): string {
  const folder = mkdtempSync(join(tmpdir(), "tautline-identity-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "identity.pem");
}

export interface DirectRig<User> extends Rig<User, undefined> {
  readonly directUrl: string;
  /** Connects by `directUrl`, where `join` goes by HTTP. */
  dial(options?: Partial<ConnectOptions>): Promise<Client<Game>>;
}

/** A `rig` whose server has an identity. */
export async function directRig<User = undefined>(
  options: Partial<ServerOptions<Game, User, undefined>> = {},
  conditions?: Conditions,
): Promise<DirectRig<User>> {
  const made = await rig<User>({ identity: identityPath(), ...options }, conditions);
  const directUrl = made.server.directUrl as string;
  const dial = async (extra: Partial<ConnectOptions> = {}): Promise<Client<Game>> => {
    const client = await connect(directUrl, { protocol, timeoutMs: 30_000, ...extra } as ConnectOptions<Game>);
    onTestFinished(() => client.close());
    return client;
  };
  return { ...made, directUrl, dial };
}

/** The first check of a direct client that never follows it up. */
export function abandonedCheck(): Buffer {
  const { ufrag, password } = directCredentials();
  return checkOf(`${ufrag}:peer`, password);
}

/** A server's direct entry with no socket, so that a test can give a datagram any source. It closes when the test ends. */
export async function wiredDirect(options: Partial<ServerOptions> = {}) {
  const [wired, identity] = [new WiredServer(), createIdentity()];
  const native = new NativeIdentity(identity);
  const server = createServer({ protocol, ...options });
  await server.open(({ signalling, settings }) => {
    const serve = (_: Identity, handler: DirectHandler): void => {
      wired.agent.direct = { identity: native, timeoutMs: settings.limits.handshakeTimeoutMs, handler };
    };
    serveDirect({ serveDirect: serve }, identity, signalling([]));
    return { port: 1, close: async () => wired.agent.closeAll() };
  });
  const peers: WiredPeer[] = [];
  onTestFinished(async () => {
    for (const peer of peers) peer.close();
    await server.close();
    native.free();
  });
  const newPeer = (port = 1000 + peers.length) =>
    peers[peers.push(new WiredPeer(wired, port, fingerprintOf(identity))) - 1];
  return { server, wired, newPeer };
}

/** A whole `Hello` as its one piece. */
export function pieceOf(hello: object): Buffer {
  const json = Buffer.from(JSON.stringify({ wire: WIRE_VERSION, ...hello }));
  return Buffer.concat([Buffer.of(2, 0, 0, 0, 0, json.length, json.length >> 8, 0, 0), json]);
}

/** Moves datagrams for a few turns of the event loop, and gives the server's reply if one has come. */
export async function replyTo(peer: WiredPeer): Promise<Fields | undefined> {
  for (let trip = 0; trip < 3; trip++) {
    peer.up();
    await setImmediate();
    peer.down();
  }
  const reply = peer.client.messages.find((text) => text.includes('{"wire"'));
  return reply === undefined ? undefined : decodeJson(reply.slice(reply.indexOf('{"wire"')));
}
