// One room's match: who drives which car, goals, the clock, and the phases between them.

import { type Peer, Refusal, type Room } from "tautline/server";
import { hostWorld } from "tautline/sync";
import { type Ball, type Car, type Controls, Phase, Team } from "../generated/physics.js";
import { BALL_RADIUS, posOf } from "../shared/geometry.ts";
import { PITCH } from "../shared/pitch.ts";
import { HERTZ, type Protocol, sync } from "../shared/rules.ts";
import { BOT_NAMES, think } from "./bots.ts";
import { ballAtKickoff, carAtKickoff, SEATS, teamOf } from "./kickoff.ts";

export const MATCH_SECONDS = 180;
/** How long each phase lasts. Play lasts until a goal or the end of the match. */
export const PHASE_SECONDS = { [Phase.KICKOFF]: 3, [Phase.PLAY]: 0, [Phase.GOAL]: 3, [Phase.OVER]: 7 };
/** Bots hold their controls between thoughts, as people do. Each change is one that no client could predict. */
const THINK_TICKS = 6;
const MAX_NAME_LENGTH = 14;

export interface MatchOptions {
  /** False leaves the seats that nobody has taken empty. Default: true. */
  readonly bots?: boolean;
}

interface Driver {
  readonly id: number;
  readonly car: Car;
  /** Undefined for a bot. */
  readonly peer?: Peer<Protocol>;
  controls: Partial<Controls>;
}

export class Match {
  readonly world;
  readonly ball: Ball;
  /** By seat. */
  readonly drivers = new Map<number, Driver>();
  readonly #bots: boolean;
  #phaseTicks = 0;
  #playedTicks = 0;

  constructor(room: Room<Protocol>, { bots = true }: MatchOptions = {}) {
    this.#bots = bots;
    this.world = hostWorld(room, sync, { onTick: (tick) => this.#tick(tick) });
    this.ball = this.world.entities.get(this.world.spawn({ kind: "ball", ...ballAtKickoff() })) as Ball;
    for (let seat = 0; seat < SEATS; seat++) this.#free(seat);
    this.#startMatch();
    room.handle("play", ({ name }, peer) => this.#play(name, peer));
    room.on("leave", (peer) => {
      for (const [seat, driver] of this.drivers) if (driver.peer === peer) this.#free(seat);
    });
  }

  /** A person takes a bot's seat, in the team that has fewer people. One who has a seat only changes name. */
  #play(typedName: string, peer: Peer<Protocol>): object {
    const name = typedName.trim().slice(0, MAX_NAME_LENGTH) || "Guest";
    const seated = [...this.drivers.values()].find((driver) => driver.peer === peer);
    if (seated) {
      seated.car.name = name;
      return {};
    }
    const free = [...Array(SEATS).keys()].filter((seat) => !this.drivers.get(seat)?.peer);
    const blue = free.filter((seat) => teamOf(seat) === Team.BLUE).length;
    const seat = free.find((each) => teamOf(each) === (2 * blue >= free.length ? Team.BLUE : Team.ORANGE));
    if (seat === undefined) throw new Refusal("full", "Both teams are full");
    this.#seat(seat, name, peer);
    return {};
  }

  #free(seat: number): void {
    if (this.#bots) this.#seat(seat, `${BOT_NAMES[seat]} (bot)`);
    else this.drivers.delete(seat);
  }

  /** The new car is where the seat's last one was, because the kick-off spot may have something on it. */
  #seat(seat: number, name: string, peer?: Peer<Protocol>): void {
    const former = this.drivers.get(seat);
    const waitTicks = this.world.shared.phase === Phase.KICKOFF ? this.#phaseTicks : 0;
    if (former) this.world.despawn(former.id);
    const id = this.world.spawn({ ...carAtKickoff(seat), ...former?.car, kind: "car", name, waitTicks }, peer);
    this.drivers.set(seat, { id, car: this.world.entities.get(id) as Car, peer, controls: {} });
  }

  #tick(tick: number): void {
    const { world } = this;
    for (const [id, entity] of world.entities) {
      if (entity.kind === "rocket" && entity.spent && entity.ticksLeft === 0) world.despawn(id);
    }
    if (world.shared.phase === Phase.PLAY) this.#referee();
    else if (--this.#phaseTicks === 0) this.#endPause();
    world.shared.countdown = Math.ceil(this.#phaseTicks / HERTZ);

    const cars = tick % THINK_TICKS === 0 ? [...this.drivers.values()].map(({ car }) => car) : undefined;
    for (const driver of this.drivers.values()) {
      if (driver.peer) continue;
      if (cars) driver.controls = world.shared.phase === Phase.PLAY ? think(driver.car, cars, this.ball) : {};
      world.apply(driver.id, driver.controls);
    }
  }

  #referee(): void {
    const { shared } = this.world;
    if (++this.#playedTicks % HERTZ === 0 && shared.secondsLeft > 0) shared.secondsLeft--;
    const { x } = posOf(this.ball);
    if (Math.abs(x) > PITCH.halfLength + BALL_RADIUS) {
      shared.scorer = x > 0 ? Team.BLUE : Team.ORANGE;
      shared[x > 0 ? "blue" : "orange"]++;
      this.#enter(Phase.GOAL);
    } else if (this.#isDecided()) this.#enter(Phase.OVER);
  }

  #isDecided(): boolean {
    const { secondsLeft, blue, orange } = this.world.shared;
    return secondsLeft === 0 && blue !== orange;
  }

  #endPause(): void {
    const { phase } = this.world.shared;
    if (phase === Phase.KICKOFF) this.#enter(Phase.PLAY);
    else if (phase === Phase.OVER) this.#startMatch();
    else if (this.#isDecided()) this.#enter(Phase.OVER);
    else this.#kickOff();
  }

  #enter(phase: Phase): void {
    this.#phaseTicks = PHASE_SECONDS[phase] * HERTZ;
    Object.assign(this.world.shared, { phase, countdown: PHASE_SECONDS[phase] });
  }

  #startMatch(): void {
    Object.assign(this.world.shared, { blue: 0, orange: 0, secondsLeft: MATCH_SECONDS });
    this.#playedTicks = 0;
    this.#kickOff();
  }

  #kickOff(): void {
    this.#enter(Phase.KICKOFF);
    for (const [id, { kind }] of this.world.entities) if (kind === "rocket") this.world.despawn(id);
    const kickoffs = this.ball.kickoffs + 1;
    Object.assign(this.ball, ballAtKickoff(), { kickoffs });
    // The scene cannot read `shared`, so each car counts the wait down for itself.
    for (const [seat, { car }] of this.drivers) {
      Object.assign(car, carAtKickoff(seat), { kickoffs, waitTicks: this.#phaseTicks, reloadTicks: 0 });
    }
  }
}
