import { Decoder } from "@colyseus/schema";
import { HERTZ, TICKS_PER_SNAPSHOT } from "../rules.ts";
import { serveColyseus } from "./colyseus-server.ts";
import { defineState } from "./colyseus-state.ts";
import { type Plan, type Rehearsal, WARM_UP_SECONDS } from "./plan.ts";
import { Referee, SAMPLE } from "./referee.ts";
import { Script } from "./script.ts";

/** Plays a plan, untimed, into Colyseus's decoders. They send nothing back, so the delay makes no difference. */
export function rehearseColyseus(plan: Plan): Rehearsal {
  const script = new Script(plan);
  const referee = new Referee(script, plan.rounded);
  const { State } = defineState(script.extent, plan.rounded);
  const decoders = Array.from({ length: SAMPLE }, () => new Decoder(new State()));
  let sentBytes = 0;
  const server = serveColyseus(script, plan, (player, message) => {
    sentBytes += message.length;
    decoders[player]?.decode(message);
  });
  while (script.tick < (WARM_UP_SECONDS + plan.seconds) * HERTZ) {
    script.step();
    server.tick();
    if (script.tick % TICKS_PER_SNAPSHOT !== 0) continue;
    for (const [player, sight] of referee.look().entries()) {
      const { players, pellets } = decoders[player].state;
      referee.check(sight, [...(players?.values() ?? []), ...(pellets?.values() ?? [])]);
    }
  }
  return { ...referee.findings, sentBytes };
}
