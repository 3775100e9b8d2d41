import type { Command } from "commander";
import { TautlineError } from "../bytes/index.ts";
import { type Gateway, startGateway } from "../gateway/index.ts";
import { stopSignal } from "../runtime/signals.ts";
import { addGatewayFlags, type GatewayFlags, gatewayOptions, inFlagTerms } from "./gateway-flags.ts";

const EXAMPLES = `
Examples:
  tautline gateway --port 9208 --to tcp://127.0.0.1:7777
  tautline gateway --port 9208 --to kcp://127.0.0.1:7778 --fec 10,3
  tautline gateway --to kcp://127.0.0.1:7778 --dialect csharp-kcp --fec 3,1 --crc32 --conv 0 --mtu 512
  tautline gateway --to tcp://10.0.0.5:7777 --public-address 203.0.113.7 --origins https://game.example

csharp-kcp and java-Kcp take only conv 0 unless configured otherwise. With FEC, --mtu must not exceed theirs.

Exit codes: 0 after SIGINT or SIGTERM, 1 if it cannot listen, 2 for a wrong command line.`;

export function addGateway(program: Command): void {
  const command = program
    .command("gateway")
    .summary("let browsers join an existing TCP or KCP game server")
    .description("Gives each Tautline client its own connection to a server that speaks [size:u16][id:u16][payload].")
    .addHelpText("after", EXAMPLES)
    .action(serve);
  addGatewayFlags(command);
}

async function serve(flags: GatewayFlags, command: Command): Promise<void> {
  const logger = { warn: (text: string): void => console.error(inFlagTerms(text, command)), error: console.error };
  const gateway = await startGateway({ ...gatewayOptions(flags, command), logger }).catch((error: unknown) => {
    throw error instanceof TautlineError ? new TautlineError(error.code, inFlagTerms(error.message, command)) : error;
  });
  const stopped = stopSignal();
  if (!flags.quiet) logPlayers(gateway);
  console.log(`Gateway listening on port ${gateway.port}, passing players to ${flags.to}`);
  console.log(`${await stopped}: closing. Send it again to exit at once.`);
  await gateway.close();
}

function logPlayers({ server }: Gateway): void {
  server.on("connect", (peer) => console.log(`${peer.id} joined from ${peer.address} over ${peer.transport}`));
  // A client chooses its own close code, which must not reach a terminal as it is.
  server.on("disconnect", (peer, { code }) => console.log(`${peer.id} left: ${code.replace(/[^\w.-]/g, "?")}`));
}
