// The game: who eats and hits whom, the rounds, and what each peer is told.

import { type Host, type Peer, Refusal, type Room } from "tautline/server";
import { hostWorld } from "tautline/sync";
import { Gift, type Pellet, type Personal, type Player, type Shot } from "../generated/io.js";
import { COLORS, distance, HERTZ, MAX_RADIUS, type Protocol, radiusOf, SIGHT, SIZE, sync } from "../shared/rules.ts";
import { botName, think } from "./bots.ts";
import { Grid } from "./grid.ts";

export const PLAYERS = 100;
export const PELLETS = 2000;
export const ROUND_SECONDS = 180;
export const BREAK_SECONDS = 6;
const START_MASS = 10;
const START_BAG = { ammo: 5, boosts: 1 };
const SHIELD_TICKS = 3 * HERTZ;
const SHOT_SPEED = 700;
const MAX_NAME_LENGTH = 14;

export interface Fighter {
  readonly id: number;
  readonly body: Player;
  /** A person's is their `personal`, so that changing it tells them. */
  readonly bag: Pick<Personal, "ammo" | "boosts" | "rank">;
  /** Undefined for a bot. */
  readonly peer?: Peer<Protocol>;
  shieldUntilTick: number;
  /** Where a person appeared, until they first move or shoot. Their shield does not run down while they look around. */
  waitingAt?: { x: number; y: number };
}

const below = (limit: number): number => Math.floor(Math.random() * limit);
const anywhere = () => ({ x: below(SIZE), y: below(SIZE), color: below(COLORS.length) });

/** Makes the one room that everybody plays in. Its seats beyond PLAYERS are for spectators. */
export function openArena(server: Host<Protocol>): Arena {
  return new Arena(server.rooms.create({ name: "Arena", maxPlayers: 2 * PLAYERS, persistent: true }));
}

export class Arena {
  readonly world;
  readonly fighters = new Map<number, Fighter>();
  readonly #room: Room<Protocol>;
  readonly #pellets = new Grid<{ id: number; body: Pellet }>();
  readonly #shots = new Map<number, { body: Shot; shooter: Fighter; lastTick: number }>();
  readonly #botControls = new WeakMap<Fighter, ReturnType<typeof think>>();

  constructor(room: Room<Protocol>) {
    this.#room = room;
    this.world = hostWorld(room, sync, {
      interest: { position: (entity) => entity, radius: SIGHT },
      onEffect: (action, _entity, id) => this.#act(this.fighters.get(id) as Fighter, action),
      onTick: (tick) => this.#step(tick),
    });
    this.world.shared.secondsLeft = ROUND_SECONDS;
    for (let count = 0; count < PELLETS; count++)
      this.addPellet(count % 25 === 0 ? Gift.AMMO : count % 60 === 1 ? Gift.BOOST : Gift.FOOD);
    this.#eachSecond();
    room.handle("play", ({ name }, peer) => this.#play(name, peer));
    room.on("leave", (peer) => this.fighters.delete(this.world.idOf(peer) ?? 0));
  }

  addPellet(gift: Gift, where = {}): void {
    const id = this.world.spawn({ kind: "pellet", gift, ...anywhere(), ...where }, undefined, { static: true });
    this.#pellets.add({ id, body: this.world.entities.get(id) as Pellet });
  }

  /** For a person who is playing already, it only changes the name. */
  #play(typedName: string, peer: Peer<Protocol>): object {
    const name = typedName.trim().slice(0, MAX_NAME_LENGTH) || "Guest";
    const playing = this.fighters.get(this.world.idOf(peer) ?? 0);
    if (playing) {
      playing.body.name = name;
      return {};
    }
    if (this.fighters.size >= PLAYERS) {
      const bot = this.#ranking().findLast((fighter) => !fighter.peer);
      if (!bot) throw new Refusal("full", "The arena is full");
      this.#remove(bot);
    }
    Object.assign(this.world.personal(peer), { watching: 0, killer: "", rank: PLAYERS });
    this.#addFighter(name, peer);
    return {};
  }

  #addFighter(name: string, peer?: Peer<Protocol>): void {
    const id = this.world.spawn({ kind: "player", name, mass: START_MASS, shielded: true, ...anywhere() }, peer);
    const body = this.world.entities.get(id) as Player;
    const bag = Object.assign(peer ? this.world.personal(peer) : { rank: 0 }, START_BAG);
    const waitingAt = peer && { x: body.x, y: body.y };
    this.fighters.set(id, { id, body, bag, peer, shieldUntilTick: this.world.tick + SHIELD_TICKS, waitingAt });
  }

  #remove(fighter: Fighter, killer?: Fighter): void {
    this.fighters.delete(fighter.id);
    this.world.despawn(fighter.id);
    if (!fighter.peer || !killer) return;
    Object.assign(this.world.personal(fighter.peer), { watching: killer.id, killer: killer.body.name });
  }

  #act(fighter: Fighter, action: "shoot" | "boost"): void {
    const { body, bag } = fighter;
    if (action === "boost" && bag.boosts > 0) {
      bag.boosts--;
      body.boostTicks = 2 * HERTZ;
    } else if (action === "shoot" && bag.ammo > 0) {
      bag.ammo--;
      // To shoot is to give up the shield.
      fighter.shieldUntilTick = 0;
      fighter.waitingAt = undefined;
      const [x, y] = [body.x + Math.cos(body.aim) * radiusOf(body), body.y + Math.sin(body.aim) * radiusOf(body)];
      const id = this.world.spawn({ kind: "shot", x, y, aim: body.aim, color: body.color });
      const shot = this.world.entities.get(id) as Shot;
      this.#shots.set(id, { body: shot, shooter: fighter, lastTick: this.world.tick + HERTZ });
    }
  }

  #step(tick: number): void {
    const crowd = new Grid(this.fighters.values());
    const canBeHurt = ({ id, body }: Fighter) => this.fighters.has(id) && !body.shielded && !this.world.shared.winner;
    for (const fighter of this.fighters.values()) {
      const { id, body, bag, peer } = fighter;
      if (fighter.waitingAt && distance(fighter.waitingAt, body) > 0) fighter.waitingAt = undefined;
      if (fighter.waitingAt) fighter.shieldUntilTick = Math.max(fighter.shieldUntilTick, tick + SHIELD_TICKS);
      body.shielded = tick < fighter.shieldUntilTick;
      // Bots take turns to think, each three times a second.
      if (!peer && (tick + id) % 10 === 0) this.#botControls.set(fighter, think(fighter, crowd, this.#pellets));
      if (!peer) this.world.apply(id, this.#botControls.get(fighter) ?? {});
      if (this.world.shared.winner) continue;
      for (const pellet of this.#pellets.near(body, radiusOf(body) + 8)) {
        if (pellet.body.gift === Gift.AMMO) bag.ammo += 3;
        else if (pellet.body.gift === Gift.BOOST) bag.boosts++;
        else body.mass++;
        this.#pellets.delete(pellet);
        this.world.despawn(pellet.id);
        this.addPellet(pellet.body.gift);
      }
      for (const prey of body.shielded ? [] : crowd.near(body, radiusOf(body))) {
        if (!canBeHurt(prey) || prey.body.mass * 1.25 > body.mass) continue;
        body.mass += Math.ceil(prey.body.mass / 2);
        this.#remove(prey, fighter);
      }
    }
    for (const [id, { body, shooter, lastTick }] of this.#shots) {
      body.x += (Math.cos(body.aim) * SHOT_SPEED) / HERTZ;
      body.y += (Math.sin(body.aim) * SHOT_SPEED) / HERTZ;
      const isHit = (each: Fighter) => each !== shooter && distance(each.body, body) < radiusOf(each.body) + 8;
      const victim = crowd.near(body, MAX_RADIUS + 8).find((each) => canBeHurt(each) && isHit(each));
      if (victim) this.#hit(victim, shooter);
      if (!victim && tick < lastTick) continue;
      this.#shots.delete(id);
      this.world.despawn(id);
    }
    if (tick % HERTZ === 0) this.#eachSecond();
    for (const peer of this.#room.peers) if (!this.world.idOf(peer)) this.#spectate(peer);
  }

  /** A hit moves mass from the victim to the shooter. */
  #hit(victim: Fighter, shooter: Fighter): void {
    const taken = Math.min(victim.body.mass, 5 + Math.floor(victim.body.mass / 10));
    victim.body.mass -= taken;
    shooter.body.mass += taken;
    if (victim.body.mass === 0) this.#remove(victim, shooter);
  }

  /** A spectator follows their killer, or else the leader, for as long as that player lives. */
  #spectate(peer: Peer<Protocol>): void {
    const personal = this.world.personal(peer);
    const star = this.fighters.get(personal.watching) ?? this.#ranking()[0];
    personal.watching = star?.id ?? 0;
    if (star) this.world.lookAt(peer, { x: star.body.x, y: star.body.y });
  }

  /** A changed list is sent whole, so the leaderboard is not rewritten every tick. */
  #eachSecond(): void {
    const round = this.world.shared;
    while (this.fighters.size < PLAYERS) this.#addFighter(botName());
    if (this.world.tick > 0 && --round.secondsLeft === 0) {
      round.winner = round.winner ? "" : this.#ranking()[0].body.name;
      round.secondsLeft = round.winner ? BREAK_SECONDS : ROUND_SECONDS;
      for (const { body, bag } of round.winner ? [] : this.fighters.values()) {
        body.mass = START_MASS;
        Object.assign(bag, START_BAG);
      }
    }
    const ranking = this.#ranking();
    for (const [index, { bag }] of ranking.entries()) bag.rank = index + 1;
    round.leaders = ranking.slice(0, 10).map(({ id, body }) => ({ id, name: body.name, mass: body.mass }));
  }

  #ranking(): Fighter[] {
    return [...this.fighters.values()].sort((a, b) => b.body.mass - a.body.mass);
  }
}
