import { expect } from "vitest";
import { type ClientWorld, joinWorld } from "../index.ts";
import { arena, type Bag, type Keys, type Match, type Thing } from "./arena.ts";
import type { Ground, Line } from "./grounds.ts";
import { describeDrawn, describeSent, Oracle, type World } from "./oracle.ts";

/** Tags are unique, and a string travels as it is, so a tag in a packet shows which state it came from. */
const TAG = /<tag \d+>/g;

const EMPTY_BAG: Bag = { coins: 0, tag: "" };

/** When an entity had a state. */
interface Span {
  readonly world: World;
  readonly firstTick: number;
  lastTick: number;
}

/** A player who checks every packet, event and frame against what it has ever been allowed to know. */
export class Watcher {
  line!: Line;
  view: ClientWorld<Thing, Keys, void, Match, Bag> | undefined;
  room: number | undefined;
  oracle = new Oracle();
  /** What the game has put in its `personal`. */
  bag: Bag = EMPTY_BAG;
  controls: Partial<Keys> = {};
  /** False stops the frames, as a hidden tab does. */
  drawing = true;
  /** What has gone wrong. */
  readonly faults: string[] = [];
  readonly counts = { tags: 0, states: 0, despawned: 0, hidden: 0 };
  readonly #allowedTags = new Set<string>();
  readonly #allowedStates = new Map<string, Span>();
  /** By id, that of the last state in `latest`. */
  readonly #newest = new Map<number, Span>();
  #latest: object | undefined;
  readonly #checked = new WeakSet<object>();
  /** What a game would have made of `add` and `remove`. */
  readonly #sprites = new Map<number, object>();

  async connect(ground: Ground): Promise<this> {
    this.line = await ground.connect({ onPacket: this.#onPacket, onFrame: this.#onFrame });
    return this;
  }

  enter(room: number | undefined): void {
    this.room = room;
    this.forget();
    this.line.enter(room);
  }

  /** Its stay in a world has ended. */
  forget(): void {
    this.oracle = new Oracle();
    this.bag = EMPTY_BAG;
  }

  follow(): void {
    this.view = joinWorld(this.line.client, arena, { input: () => this.controls })
      .on("add", (id, thing) => {
        if (this.#sprites.has(id)) this.faults.push(`${id} was added twice`);
        this.#sprites.set(id, thing);
      })
      .on("remove", (id, thing, why) => {
        if (this.#sprites.get(id) !== thing) this.faults.push(`${id} was removed, and is not what was added`);
        this.#sprites.delete(id);
        this.counts[why]++;
      });
  }

  unfollow(): void {
    this.view?.dispose();
    this.view = undefined;
    if (this.#sprites.size > 0) this.faults.push(`dispose left ${this.#sprites.size} sprites`);
  }

  /** Takes note of what the coming snapshot may tell it. `states` has `describeSent` of each entity. */
  allow(world: World, states: ReadonlyMap<number, string>): void {
    this.#allowedTags.add(world.shared.tag).add(this.bag.tag);
    for (const id of this.oracle.seen) {
      const state = states.get(id) as string;
      const span = this.#allowedStates.get(state) ?? { world, firstTick: world.tick, lastTick: 0 };
      span.lastTick = world.tick;
      this.#allowedStates.set(state, span);
      this.#allowedTags.add((world.entities.get(id) as Thing).tag);
    }
  }

  /** What it has, and what it should have once nothing changes. */
  compare(world: World | undefined): { actual: object; expected: object } {
    const { view, line } = this;
    const seen = (world ? this.oracle.seen : []).map((id): [number, Thing] => [id, world?.entities.get(id) as Thing]);
    const list = (things: Iterable<[number, Thing]> = [], describe = describeSent): string[] =>
      Array.from(things, ([id, thing]) => describe(id, thing)).sort();
    return {
      actual: {
        ...{ latest: list(view?.latest), drawn: list(view?.entities, describeDrawn), selfId: view?.selfId },
        ...{ shared: view?.shared, personal: view?.personal },
      },
      expected: {
        ...{ latest: list(seen), drawn: list(seen, describeDrawn), selfId: world?.idOf(line.peer) },
        shared: world?.shared ?? { phase: 0, tag: "" },
        personal: this.bag,
      },
    };
  }

  expectNoFault(): void {
    expect(this.faults.slice(0, 5)).toEqual([]);
  }

  readonly #onPacket = (packet: Uint8Array): void => {
    for (const tag of Buffer.from(packet).toString("latin1").match(TAG) ?? []) {
      this.counts.tags++;
      if (!this.#allowedTags.has(tag)) this.faults.push(`${tag} was sent, and is secret`);
    }
  };

  readonly #onFrame = (nowMs: number): void => {
    const { view } = this;
    if (!view || !this.drawing) return;
    view.update(nowMs);
    let same = view.entities.size === this.#sprites.size;
    for (const [id, thing] of view.entities) same &&= this.#sprites.get(id) === thing;
    if (!same) this.faults.push("the sprites are not the entities");
    // The opening of an earlier stay may come late, and the view then starts over with that one for a moment.
    if (view.latest !== this.#latest) this.#newest.clear();
    this.#latest = view.latest;
    for (const [id, thing] of view.latest) {
      if (this.#checked.has(thing)) continue;
      this.#checked.add(thing);
      this.counts.states++;
      const state = describeSent(id, thing);
      const [span, before] = [this.#allowedStates.get(state), this.#newest.get(id)];
      if (!span) this.faults.push(`"${state}" arrived, which is secret or was never so`);
      else if (span.world === before?.world && span.lastTick < before.firstTick)
        this.faults.push(`"${state}" is stale`);
      else this.#newest.set(id, span);
    }
  };
}
