import * as core from "tautline";
import * as client from "tautline/client";
import * as redis from "tautline/redis";
import * as server from "tautline/server";
import * as sync from "tautline/sync";
import { installRelease, RELEASES } from "../checks/release.ts";

/** One version of Tautline, by its public entry points. A release has today's types, less what was added since. */
export type Build = typeof today;

export const today = { core, client, server, redis, sync };

export async function load(commit: string): Promise<Build> {
  const release = installRelease(commit);
  return {
    core: await release.load("tautline"),
    client: await release.load("tautline/client"),
    server: await release.load("tautline/server"),
    redis: await release.load("tautline/redis"),
    sync: await release.load("tautline/sync"),
  };
}

export interface Pairing {
  readonly name: string;
  readonly clientBuild: Build;
  readonly serverBuild: Build;
}

/** Each release's client with today's server, and today's client with its server. */
export const PAIRINGS: Pairing[] = [];
for (const [version, commit] of Object.entries(RELEASES)) {
  const released = await load(commit);
  PAIRINGS.push(
    { name: `${version} client, current server`, clientBuild: released, serverBuild: today },
    { name: `current client, ${version} server`, clientBuild: today, serverBuild: released },
  );
}
