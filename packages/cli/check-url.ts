import type { Command } from "commander";
import { connect } from "../client/node.ts";

/** Ends the command with a usage error unless `connect` takes this address. */
export async function checkUrl(url: string, command: Command): Promise<void> {
  // With a signal that has aborted already, connect() checks the address and sends nothing.
  await connect(url, { protocol: {}, signal: AbortSignal.abort() }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "bad-url") command.error(`error: ${error.message}`);
  });
}
