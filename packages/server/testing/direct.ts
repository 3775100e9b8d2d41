import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type Client, type ConnectOptions, connect } from "../../client/node.ts";
import type { Conditions } from "../../netsim/index.ts";
import type { ServerOptions } from "../index.ts";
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
