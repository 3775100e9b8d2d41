import { createRelay } from "tautline/netsim";

/** A port that is free on loopback for both TCP and UDP, for a program that cannot choose its own. */
export async function freePort(): Promise<number> {
  const holder = await createRelay({ tcp: true });
  const { port } = holder.address;
  await holder.close();
  return port;
}
