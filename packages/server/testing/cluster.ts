import { onTestFinished } from "vitest";
import { type Conditions, createRelay, type Relay } from "../../netsim/index.ts";
import { type ClusterOptions, memoryDirectory, type RoomDirectory, type ServerOptions } from "../index.ts";
import { eventually, type Game, type Rig, rig } from "./rig.ts";

export const SECRET = "0123456789abcdef0123456789abcdef";

export interface NodeOptions<User> extends Omit<Partial<ServerOptions<Game, User, undefined>>, "cluster"> {
  readonly cluster?: Partial<ClusterOptions>;
}

/** A node in this process. With `conditions`, clients reach it through a relay, wherever they come from. */
export async function node<User = undefined>(
  directory: RoomDirectory,
  options: NodeOptions<User> = {},
  conditions?: Conditions,
): Promise<Rig<User, undefined>> {
  const relay = conditions && (await createRelay({ conditions, seed: 1, tcp: true }));
  onTestFinished(() => relay?.close());
  const url = (port: number): string => relay?.url ?? `http://127.0.0.1:${port}`;
  const cluster = { url, secret: SECRET, directory, ...options.cluster };
  const made = await rig<User>({ publicAddress: relay?.address, ...options, cluster });
  relay?.setTarget({ host: "127.0.0.1", port: made.server.port as number });
  return { ...made, relay: relay as Relay };
}

/** Two nodes that share a directory in memory. */
export async function twoNodes<User = undefined>(
  options: NodeOptions<User> = {},
  conditions?: Conditions,
): Promise<[Rig<User, undefined>, Rig<User, undefined>]> {
  const directory = memoryDirectory();
  return [await node(directory, options, conditions), await node(directory, options, conditions)];
}

/** Waits until a node knows of a room. */
export function listed({ server }: { server: Lister }, id: string): Promise<unknown> {
  return eventually(() => {
    if (!server.rooms.listAll().some((room) => room.id === id)) throw new Error(`${id} is not listed`);
  });
}

interface Lister {
  readonly rooms: { listAll(): { id: string }[] };
}
