import { expect, test } from "vitest";
import { eventually } from "../../packages/server/testing/rig.ts";
import { PAIRINGS } from "./builds.ts";
import { dial, serve } from "./stage.ts";
import { defineGame, play } from "./world-game.ts";
import { playMatch } from "./world-story.ts";

const CASES = PAIRINGS.flatMap((pairing) => ["tuned", "plain"].map((variant) => ({ ...pairing, variant })));

test.concurrent.for(CASES)("$name: a $variant world", async ({ clientBuild, serverBuild, variant }, context) => {
  const { protocol } = defineGame(serverBuild, variant);
  const { server, relay, errors } = await serve(context, serverBuild, () => ({ protocol }));
  const rival = await dial(context, serverBuild, relay, { protocol });
  const enter = async (roomId: string) => {
    const client = await dial(context, clientBuild, relay, { protocol: defineGame(clientBuild, variant).protocol });
    const player = play(clientBuild, variant, client);
    const frames = setInterval(() => player.frame(performance.now()), 16);
    context.onTestFinished(() => clearInterval(frames));
    await client.rooms.join(roomId);
    return player;
  };
  await playMatch({ variant, serverBuild, server, enter, rival, eventually });
  expect(errors).toEqual([]);
});
