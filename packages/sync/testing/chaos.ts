import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { type Conditions, seededRandom } from "../../netsim/index.ts";
import { hostWorld, type SyncPeer } from "../index.ts";
import { arena, positionOf, type Rotation, STEP, type Thing, type Vector } from "./arena.ts";
import type { Ground } from "./grounds.ts";
import { describeSent, type Rules, type World } from "./oracle.ts";
import { Watcher } from "./watcher.ts";

/** No two places on the grid of `precision` are just this far apart, so rounding decides nothing. */
const RADIUS = 100.03;
const TEAMS = 3;
const PLAYERS = 3;
const STORM_MS = 5000;
/** The link stays as bad as it was. */
const MAX_SETTLE_MS = 20_000;
const CHECK_MS = 250;

/** One seed's game: two worlds in which anything may happen, and players on bad links who check what they get. */
export class Chaos {
  readonly watchers: Watcher[] = [];
  readonly #ground: Ground;
  readonly #random: () => number;
  readonly #worlds: World[] = [];
  readonly #deep: boolean;
  readonly #population: number;
  /** For each peer, the team that `visible` hides from it. */
  readonly #blindTo = new Map<SyncPeer, number>();
  #stormy = true;
  #tags = 0;

  constructor(ground: Ground, seed: number) {
    this.#ground = ground;
    this.#random = seededRandom(seed);
    // Any four seeds in a row have a large world and a small one, in two dimensions and in three.
    this.#deep = seed % 2 === 1;
    this.#population = [5, 30, 150, 60][seed % 4];
  }

  /** Plays a storm, and then gives the time until every player had just what it may see. */
  async play(): Promise<number> {
    const ground = this.#ground;
    for (let count = 0; count < PLAYERS; count++) this.watchers.push(await new Watcher().connect(ground));
    for (const room of [0, 1]) this.#host(room);
    for (const watcher of this.watchers) {
      watcher.line.setLink(this.#badLink());
      watcher.follow();
      watcher.enter(0);
      this.#worlds[0].spawn(this.#thing("ship"), watcher.line.peer);
    }
    for (let ms = 0, stepMs = 0; ms < STORM_MS; ms += stepMs) {
      const watcher = this.#pick(this.watchers);
      if (watcher.room === undefined) watcher.enter(this.#below(2));
      else if (!watcher.view && this.#chance(0.5)) watcher.follow();
      else this.#upset(watcher, watcher.room);
      stepMs = this.#pick([0, 10, 50, 200]) * this.#random();
      await ground.runFor(stepMs);
    }

    this.#stormy = false;
    for (const watcher of this.watchers) {
      Object.assign(watcher, { controls: {}, drawing: true });
      watcher.line.setLink({ blackout: false });
      if (!watcher.view) watcher.follow();
    }
    // Inputs that are still on their way may move something again, so agreement has to last.
    let settledMs = 0;
    for (let ms = CHECK_MS; ms <= settledMs + 1000 && ms <= MAX_SETTLE_MS; ms += CHECK_MS) {
      await ground.runFor(CHECK_MS);
      if (!this.#compare().every(({ actual, expected }) => isDeepStrictEqual(actual, expected))) settledMs = ms;
    }
    expect(ground.errors).toEqual([]);
    for (const watcher of this.watchers) watcher.expectNoFault();
    for (const { actual, expected } of this.#compare()) expect(actual).toEqual(expected);
    return settledMs;
  }

  #compare(): { actual: object; expected: object }[] {
    return this.watchers.map((watcher) => watcher.compare(this.#worlds[watcher.room ?? -1]));
  }

  #host(room: number): void {
    const hides = (thing: Thing, viewer: Thing | undefined, peer: SyncPeer): boolean =>
      thing.team === this.#blindTo.get(peer) && thing.team !== viewer?.team;
    const rules: Rules = {
      radius: this.#chance(0.8) ? RADIUS : undefined,
      visible: this.#chance(0.6) ? (...asked) => !hides(...asked) : undefined,
    };
    const ticksPerSnapshot = this.#pick([1, 1, 2]);
    let everywhere = new Set<number>();
    const world: World = hostWorld(this.#ground.rooms[room], arena, {
      ticksPerSnapshot,
      visible: rules.visible,
      interest: rules.radius ? { position: positionOf, radius: rules.radius } : undefined,
      priority: this.#chance(0.3) ? ({ team }) => 30 ** (team - 1) : undefined,
      onTick: (tick) => {
        if (this.#stormy) this.#stir(world);
        if (tick % ticksPerSnapshot !== 0) return;
        this.#look(room, rules, everywhere);
        everywhere = new Set([...world.entities].filter(([, thing]) => !positionOf(thing)).map(([id]) => id));
      },
    });
    this.#worlds[room] = world;
    for (const watcher of this.watchers) if (watcher.room === room) watcher.forget();
    for (let count = 0; count < this.#population; count++) this.#spawn(world);
  }

  #look(room: number, rules: Rules, everywhere: ReadonlySet<number>): void {
    const world = this.#worlds[room];
    const watchers = this.watchers.filter((watcher) => watcher.room === room);
    if (watchers.length === 0) return;
    const states = new Map(Array.from(world.entities, ([id, thing]) => [id, describeSent(id, thing)]));
    for (const watcher of watchers) {
      watcher.oracle.look(world, rules, watcher.line.peer, everywhere);
      watcher.allow(world, states);
    }
  }

  /** What a game does in a tick. */
  #stir(world: World): void {
    for (const [id, thing] of world.entities) {
      // Some come and go faster than the news of it can be acknowledged.
      if (id % 4 === 0 && this.#chance(0.4)) {
        const leap = thing.kind !== "flag" && { x: thing.x + (thing.x < 200 ? 400 : -400) };
        world.change(id, leap || { team: this.#below(TEAMS) });
      }
      if (Object.isFrozen(thing) || thing.kind === "flag" || id % 3 === 0) continue;
      // Some drift steadily and some tremble, and all rest at times.
      if (Math.floor((world.tick + id) / 15) % 3 === 0) continue;
      thing.x += id % 2 === 0 ? (id % 7) - 3 : this.#length(12);
      thing.y += id % 2 === 0 ? STEP : this.#length(12);
      if (this.#deep) thing.z += this.#length(4);
      if (thing.kind === "ship" && thing.rot) thing.rot = turned(id + world.tick / 9);
      if (this.#chance(0.2)) thing.tag = this.#tag();
    }
    for (let count = this.#random() * (2 + this.#population / 20); count >= 1; count--) this.#edit(world);
  }

  #edit(world: World): void {
    const id = this.#pick([...world.entities.keys()]);
    const thing = world.entities.get(id);
    const kind = thing?.kind;
    if (!thing) return void this.#spawn(world);
    this.#pick([
      () => this.#spawn(world),
      () => world.despawn(id),
      () => world.despawn(this.#spawn(world)),
      () => world.change(id, { tag: this.#tag(), team: this.#below(TEAMS) }),
      () => world.change(id, this.#thing(kind)),
      () => world.change(id, this.#thing()),
      () => kind === "ship" && world.change(id, { hp: this.#below(3), spin: this.#random() * 9 }),
      () => Object.assign(world.shared, { phase: this.#below(3), tag: this.#tag() }),
    ])();
  }

  /** What happens to a player, at any moment between ticks. */
  #upset(watcher: Watcher, room: number): void {
    const { line, oracle } = watcher;
    const world = this.#worlds[room];
    const id = this.#pick([...world.entities].filter(([, thing]) => !Object.isFrozen(thing)))?.[0];
    const often = [
      () => this.#edit(world),
      () => {
        watcher.bag = { coins: this.#below(3), tag: this.#tag() };
        Object.assign(world.personal(line.peer), watcher.bag);
      },
      () => this.#blindTo.set(line.peer, this.#below(TEAMS + 1)),
      () => Object.assign(watcher, { controls: { dx: this.#length(20), dy: this.#length(20) }, drawing: true }),
      () => line.setLink({ blackout: false }),
      () => {
        oracle.camera = this.#chance(0.7) ? this.#place() : undefined;
        world.lookAt(line.peer, oracle.camera);
      },
      () => {
        if (id && id !== world.idOf(line.peer)) oracle.camera = undefined;
        if (id) world.control(id, line.peer);
      },
      () => {
        oracle.camera = undefined;
        world.spawn(this.#thing("ship"), line.peer);
      },
      () => {
        const own = world.idOf(line.peer);
        if (own) this.#chance(0.5) ? world.control(own, undefined) : world.despawn(own);
      },
    ];
    const seldom = [
      () => watcher.enter(this.#pick([0, 0, 1, undefined])),
      () => watcher.enter(this.#pick([0, 0, 1, undefined])),
      () => line.setLink(this.#badLink()),
      () => line.setLink({ blackout: true }),
      () => Object.assign(watcher, { drawing: false }),
      () => watcher.unfollow(),
      () => {
        watcher.unfollow();
        watcher.follow();
      },
      () => {
        world.dispose();
        this.#host(room);
      },
    ];
    this.#pick<() => unknown>(this.#chance(0.12) ? seldom : often)();
  }

  #badLink(): Conditions {
    return {
      rttMs: 5 + 250 * this.#random(),
      jitterMs: this.#pick([0, 20, 120]),
      reorder: true,
      loss: this.#pick([0, 0.05, 0.15, 0.3]),
      fadeMs: this.#pick([0, 0, 100]),
      duplicate: this.#pick([0, 0.1]),
      rateKbps: this.#pick([0, 0, 500, 100]),
    };
  }

  #spawn(world: World): number {
    return world.spawn(this.#thing(), undefined, { static: this.#chance(0.4) });
  }

  #thing(kind = this.#pick(["ship", "ship", "pellet", "pellet", "pellet", "flag"] as const)): Thing {
    const common = { tag: this.#tag(), team: this.#below(TEAMS) };
    if (kind === "flag") return { kind, ...common };
    if (kind === "pellet") return { kind, ...common, ...this.#place() };
    const rot = this.#chance(0.7) ? turned(this.#random() * 9) : null;
    return { kind, ...common, ...this.#place(), hp: this.#below(3), spin: this.#random(), rot };
  }

  #place(): Vector {
    return { x: this.#length(160), y: this.#length(160), z: this.#deep ? this.#length(100) : 0 };
  }

  /** From `-most` to `most`, on the grid of `precision`. */
  #length(most: number): number {
    return this.#below((2 * most) / STEP + 1) * STEP - most;
  }

  #tag(): string {
    return `<tag ${++this.#tags}>`;
  }

  #chance(share: number): boolean {
    return this.#random() < share;
  }

  #below(limit: number): number {
    return Math.floor(this.#random() * limit);
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[this.#below(items.length)];
  }
}

function turned(angle: number): Rotation {
  const sine = Math.sin(angle / 2);
  return { x: 0.6 * sine, y: 0, z: 0.8 * sine, w: Math.cos(angle / 2) };
}
