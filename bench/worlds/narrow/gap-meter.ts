import type { Point } from "../rules.ts";

/** Finds the longest that a client has gone without news of an entity that never stands still, once it has it. */
export class GapMeter {
  longestMs = 0;
  readonly #ids: number[];
  readonly #last = new Map<number, Point & { sinceMs: number }>();

  constructor(ids: number[]) {
    this.#ids = ids;
  }

  look(entities: ReadonlyMap<number, Readonly<Point>>, nowMs: number): void {
    for (const id of this.#ids) {
      const [entity, last] = [entities.get(id), this.#last.get(id)];
      if (last) this.longestMs = Math.max(this.longestMs, nowMs - last.sinceMs);
      if (entity && (entity.x !== last?.x || entity.y !== last.y)) {
        this.#last.set(id, { x: entity.x, y: entity.y, sinceMs: nowMs });
      }
    }
  }
}
