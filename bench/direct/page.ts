import { connect } from "tautline/client";

/** How long one `connect` takes, in ms. */
async function timeConnect(url: string): Promise<number> {
  const startMs = performance.now();
  const client = await connect(url, { protocol: {}, token: "a player's token" });
  const tookMs = performance.now() - startMs;
  await client.close();
  return tookMs;
}

Object.assign(globalThis, { timeConnect });
