import { describe, test } from "vitest";
import type { Client } from "../../client/node.ts";
import type { Peer } from "../../server/index.ts";
import { SECRET } from "../../server/testing/cluster.ts";
import type { Game } from "../../server/testing/rig.ts";
import { Scene, type SceneOptions } from "./scene.ts";

export const CLUSTER = { url: (port: number): string => `http://127.0.0.1:${port}`, secret: SECRET };
/** Time for a listing to reach the other nodes, and for news to cross a bad link. */
export const SETTLE_MS = 2000;

/** A scene whose players log in at `server`, and whose rooms are on `hall`. That is the same server, or another node. */
export class Venue extends Scene {
  readonly hall: Scene["server"];

  constructor(options: SceneOptions, nodes: number) {
    super(1, nodes > 1 ? { cluster: CLUSTER, ...options } : options);
    this.hall = nodes > 1 ? this.sim.addServer() : this.server;
  }

  /** The client's peer, on whichever node it is. */
  peerOf({ id }: Client<Game>): Peer<Game, unknown, undefined> {
    return (this.hall.peers.get(id) ?? this.server.peers.get(id)) as Peer<Game, unknown, undefined>;
  }

  /** Runs time until a call settles, and gives the name of the room that it entered or the code of its refusal. */
  outcome(call: Promise<{ name: string }>): Promise<string> {
    return this.sim.until(
      call.then(
        ({ name }) => name,
        ({ code }) => code,
      ),
    );
  }

  settle(): Promise<void> {
    return this.sim.runFor(SETTLE_MS);
  }
}

/** Plays a story on one node, and again with its rooms on another. */
export function testVenues(name: string, options: SceneOptions, story: (venue: Venue) => Promise<void>): void {
  describe(name, () => {
    test.for([1, 2])("on %i nodes", async (nodes, { expect }) => {
      const venue = new Venue(options, nodes);
      await story(venue);
      await venue.sim.close();
      expect(venue.logged).toEqual([]);
    });
  });
}
