// The server's side of the benchmark: one process for each kind of contender, on the server host.

import { CONTENDERS } from "../contenders/catalog.ts";
import { answerCalls, monotonicMs } from "./child.ts";
import { createEnds } from "./ends.ts";

answerCalls(
  createEnds(
    "down",
    monotonicMs,
    async ({ contender }) => (await import(`../contenders/${CONTENDERS[contender].module}.server.ts`)).default,
  ),
);
