import { seededRandom } from "tautline/netsim";
import type { Room } from "tautline/server";
import { hostWorld } from "tautline/sync";
import { bodyAt, type Piece, pitch } from "../../../packages/rapier/testing/pitch.ts";
import { BODIES, type protocol } from "./meter.ts";

export interface Layout {
  readonly name: string;
  readonly placeOf: (index: number) => [x: number, y: number, z: number];
  /** The server alone throws a crate in one of this many ticks, which the client cannot foresee. */
  readonly ticksPerThrow: number;
  readonly throwSpeed: number;
}

/** Every frame has a rollback, and no body ever sleeps. */
export const TUMBLING: Layout = {
  name: "tumbling",
  placeOf: (index) => [4 * (index % 6) - 10, 0.5, 4 * Math.floor(index / 6)],
  ticksPerThrow: 1,
  throwSpeed: 4,
};
/** Here the engine's own state, its contacts, matters most. */
export const STACKED: Layout = {
  name: "stacked",
  placeOf: (index) => [1.05 * (index % 3), 0.5 + Math.floor(index / 6), 1.05 * (Math.floor(index / 3) % 2)],
  ticksPerThrow: 60,
  throwSpeed: 1,
};

/** Hosts a car, a ball, and crates for the rest of the bodies. */
export function hostCrates(room: Room<typeof protocol>, layout: Layout, seed: number): void {
  const random = seededRandom(seed);
  const signed = (): number => layout.throwSpeed * (2 * random() - 1);
  let throws = 0;
  const world = hostWorld(room, pitch, {
    onTick(tick) {
      if (tick % layout.ticksPerThrow !== 0) return;
      const { vel, spin } = world.entities.get(crates[throws++ % crates.length]) as Piece;
      Object.assign(vel, { x: signed(), y: Math.abs(signed()) / 2, z: signed() });
      Object.assign(spin, { x: signed(), y: signed(), z: signed() });
    },
  });
  const crates = Array.from({ length: BODIES - 2 }, (_, index) =>
    world.spawn({ kind: "crate", ...bodyAt(...layout.placeOf(index)) }),
  );
  world.spawn({ kind: "ball", ...bodyAt(-15, 1, -15) });
  room.on("join", (peer) => world.spawn({ kind: "car", ...bodyAt(-20, 1, -15) }, peer));
}
