// A program that runs servers for the doctor, each on its own port: patients.ts '[{ "port": 9208 }]'.
import { once } from "node:events";
import { createServer } from "../../server/index.ts";
import { plainProxy } from "./proxy.ts";

export interface Patient {
  readonly port: number;
  readonly publicAddress?: string;
  /** The port of a proxy in front of it, which drops upgrades. */
  readonly proxyPort?: number;
}

const quiet = { warn() {}, error: console.error };
for (const { port, publicAddress, proxyPort } of JSON.parse(process.argv[2]) as Patient[]) {
  // A busy machine must not run into the time that a login gets.
  const limits = { handshakeTimeoutMs: 60_000 };
  await createServer({ protocol: {}, publicAddress, limits, logger: quiet }).listen({ port, host: "0.0.0.0" });
  if (proxyPort) await once(plainProxy(() => port).listen(proxyPort), "listening");
}
console.log("listening");
// It ends with the test, however that ends.
process.stdin.resume().on("end", () => process.exit());
