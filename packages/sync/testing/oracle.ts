import type { Point, ServerWorld, SyncPeer } from "../index.ts";
import { type Bag, type Keys, type Match, positionOf, type Thing } from "./arena.ts";

export type World = ServerWorld<Thing, Keys, void, SyncPeer, Match, Bag>;

/** A world's options, as far as they decide who sees what. */
export interface Rules {
  readonly radius: number | undefined;
  readonly visible: ((thing: Thing, viewer: Thing | undefined, peer: SyncPeer) => boolean) | undefined;
}

/** Works out what one player may see in one stay in one world, from the documented rules alone and by brute force. */
export class Oracle {
  /** What it may see as of the last snapshot. */
  seen: number[] = [];
  camera: Point | undefined;
  #centre: Point | undefined;
  #inRange = new Set<number>();

  /** Call just before each snapshot. `everywhere` had no position at the last, so even a newcomer had it in range. */
  look(world: World, { radius, visible }: Rules, peer: SyncPeer, everywhere: ReadonlySet<number>): void {
    const ownId = world.idOf(peer);
    const own = world.entities.get(ownId ?? 0);
    const centre = this.camera ?? (own && positionOf(own));
    if (centre) this.#centre = { x: centre.x, y: centre.y, z: centre.z };
    const inRange = new Set<number>();
    this.seen = [];
    for (const [id, thing] of world.entities) {
      const place = positionOf(thing);
      if (radius !== undefined && place && id !== ownId) {
        if (!(distance(place, this.#centre) <= (this.#inRange.has(id) || everywhere.has(id) ? 1.1 * radius : radius)))
          continue;
      }
      inRange.add(id);
      if (id === ownId || !visible || visible(thing, own, peer)) this.seen.push(id);
    }
    this.#inRange = inRange;
  }
}

function distance(a: Point, b: Point | undefined): number {
  return b
    ? Math.sqrt(((a.x ?? 0) - (b.x ?? 0)) ** 2 + ((a.y ?? 0) - (b.y ?? 0)) ** 2 + ((a.z ?? 0) - (b.z ?? 0)) ** 2)
    : Infinity;
}

/** An entity as it is drawn, at rest. A drawn rotation is normalised, so that is left to `describeSent`. */
export function describeDrawn(id: number, thing: Thing): string {
  const common = `${id} ${thing.kind} ${thing.tag} team ${thing.team}`;
  if (thing.kind === "flag") return common;
  const place = `${common} at ${round(thing.x, 1000)} ${round(thing.y, 1000)} ${round(thing.z, 1000)}`;
  return thing.kind === "pellet" ? place : `${place} hp ${thing.hp} spin ${round(thing.spin, 4)}`;
}

/** Every field of an entity, as `precision` rounds it. */
export function describeSent(id: number, thing: Thing): string {
  const rot = thing.kind === "ship" && thing.rot;
  const turn = rot ? ` rot ${[rot.x, rot.y, rot.z, rot.w].map((part) => round(part, 1000))}` : "";
  return describeDrawn(id, thing) + turn;
}

function round(value: number, stepsPerUnit: number): number {
  return Math.round(value * stepsPerUnit) / stepsPerUnit;
}
