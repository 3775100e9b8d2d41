import type { Peer, Room } from "tautline/server";
import { hostWorld, type ServerWorld } from "tautline/sync";
import type { Controls, Score, Scores, Soldier } from "../generated/shooter.js";
import { blocked, distance, inSight, type Point, RADIUS, SPAWNS } from "../shared/arena.ts";
import type { Protocol } from "../shared/protocol.ts";
import { FULL_HEALTH, KILLS_TO_WIN, QUICK_PLAY, sync, trace } from "../shared/rules.ts";
import { Bot } from "./bot.ts";

export interface User {
  name: string;
}
type GamePeer = Peer<Protocol, User, Match>;

interface Player {
  readonly score: Score;
  readonly soldier: Soldier;
  readonly peer?: GamePeer;
  readonly bot?: Bot;
  respawnTick: number;
}

const DAMAGE = 17;
const RESPAWN_TICKS = 150;
const HEAL_EVERY_TICKS = 15;
const TICKS_PER_SECOND = 60;
/** Between rounds nobody can be hurt, and there is time to read the standings. */
const PAUSE_SECONDS = 6;
/**
 * The panel's worst link has a round trip of up to 700 ms. Interpolation adds up to 250 ms, and inputs that were lost
 * or wait their turn the rest. The price is that a slow player can hit someone who took cover this long ago.
 */
const MAX_REWIND_MS = 1200;
/** Bots fill a quick match up to one soldier for each of these names. */
const BOT_NAMES = ["Jitter", "Packet", "Parity", "Socket", "Latency", "Checksum", "Router"];
const HUES = [190, 8, 48, 130, 280, 325, 222, 85, 28, 160, 255, 300, 68, 345, 205, 108];
const NOBODY: ReadonlyMap<number, Soldier> = new Map();

/** A player is drawn ahead of the server by its round trip and a little more. This covers 150 ms. */
const LEAD_TICKS = 9;

/** Whether a soldier at `target` shows from where the viewer is, or from where it is about to be. */
export function canSee(viewer: Soldier, target: Point): boolean {
  if (inSight(viewer, target, RADIUS)) return true;
  if (viewer.health === 0) return false;
  const ahead = { x: viewer.x + viewer.vx * LEAD_TICKS, y: viewer.y + viewer.vy * LEAD_TICKS };
  return !blocked(ahead.x, ahead.y) && inSight(ahead, target, RADIUS);
}

/** The game in one room. */
export class Match {
  readonly world: ServerWorld<Soldier, Controls, "shot" | undefined, GamePeer, Scores>;
  readonly #room: Room<Protocol, User, Match>;
  readonly #players = new Map<number, Player>();
  #nextRoundTick = 0;

  constructor(room: Room<Protocol, User, Match>) {
    this.#room = room;
    this.world = hostWorld(room, sync, {
      onTick: (tick) => this.#tick(tick),
      onEffect: (_shot, _soldier, id) => this.#shoot(this.#players.get(id) as Player),
      visible: (soldier, viewer) => viewer !== undefined && canSee(viewer, soldier),
      maxRewindMs: MAX_REWIND_MS,
    });
    room.on("join", (peer) => {
      this.#add(peer.user.name, peer);
      this.#rosterChanged(`${peer.user.name} joined`);
    });
    room.on("leave", (peer) => {
      this.#remove(this.world.idOf(peer) as number);
      this.#rosterChanged(`${peer.user.name} left`);
    });
  }

  scoreOf(peer: GamePeer): Score | undefined {
    return this.#scores().find((score) => score.peerId === peer.id);
  }

  #add(name: string, peer?: GamePeer): void {
    const hue = HUES.find((free) => !this.#scores().some((score) => score.hue === free)) ?? 0;
    const id = this.world.spawn({ ...this.#safestSpawn(), health: FULL_HEALTH, hue }, peer);
    const score = { id, name, hue, kills: 0, deaths: 0, peerId: peer?.id ?? "", away: false };
    const soldier = this.world.entities.get(id) as Soldier;
    this.#players.set(id, { score, soldier, peer, bot: peer ? undefined : new Bot(), respawnTick: 0 });
  }

  #remove(id: number): void {
    this.world.despawn(id);
    this.#players.delete(id);
  }

  #rosterChanged(notice: string): void {
    const bots = this.#scores().filter((score) => !score.peerId);
    const quick = this.#room.name === QUICK_PLAY && !this.#room.info.locked;
    const wanted = quick ? Math.max(0, BOT_NAMES.length - this.#room.peers.size) : 0;
    for (const { id } of bots.slice(wanted)) this.#remove(id);
    for (const name of BOT_NAMES.slice(bots.length, wanted)) this.#add(name);
    this.world.shared.rows = this.#scores();
    this.#room.broadcast("chat", { text: notice });
  }

  #tick(tick: number): void {
    const { shared } = this.world;
    shared.pauseSeconds = Math.max(0, Math.ceil((this.#nextRoundTick - tick) / TICKS_PER_SECOND));
    if (shared.pauseSeconds === 0 && shared.standings.length > 0) this.#beginRound();
    for (const [id, { soldier, score, peer, bot, respawnTick }] of this.#players) {
      // A player who is away comes to a stop and can still be shot, or a reload would be a way to dodge.
      score.away = peer?.state === "reconnecting";
      if (score.away) this.world.apply(id, { aim: soldier.aim });
      if (shared.pauseSeconds > 0) {
        // With no controls a bot comes to a stop.
        if (bot) this.world.apply(id, { aim: soldier.aim });
      } else if (soldier.health > 0) {
        if (soldier.health < FULL_HEALTH && tick % HEAL_EVERY_TICKS === 0) soldier.health++;
        if (bot) this.world.apply(id, bot.play(soldier, this.world.entities.values()));
      } else if (tick >= respawnTick) this.#respawn(soldier);
    }
  }

  #beginRound(): void {
    this.world.shared.standings = [];
    // Spawns are chosen far from the living, so the last round's places must not count.
    for (const { soldier } of this.#players.values()) soldier.health = 0;
    for (const { soldier, score } of this.#players.values()) {
      this.#respawn(soldier);
      score.kills = score.deaths = 0;
    }
  }

  #respawn(soldier: Soldier): void {
    Object.assign(soldier, this.#safestSpawn(), { vx: 0, vy: 0, health: FULL_HEALTH, life: soldier.life + 1 });
  }

  #shoot(shooter: Player): void {
    if (this.world.shared.pauseSeconds > 0) return;
    const { id } = shooter.score;
    // Lag compensation: the shot meets the others where the shooter saw them.
    const past = this.world.rewind(id);
    const shot = { shooter: id, ...trace(id, shooter.soldier, past) };
    const victim = this.#players.get(shot.victim);
    if (victim && victim.soldier.health > 0 && victim.soldier.life === past.get(shot.victim)?.life) {
      victim.soldier.health = Math.max(0, victim.soldier.health - DAMAGE);
      if (victim.soldier.health === 0) this.#kill(shooter, victim);
    } else shot.victim = 0;
    // Where a shot stops gives its victim away, so those who cannot see that place are shown a miss.
    const miss = { shooter: id, ...trace(id, shooter.soldier, NOBODY) };
    for (const { peer, soldier, score } of this.#players.values()) {
      if (!peer) continue;
      if (score.id === id || score.id === shot.victim) peer.send("shot", shot);
      else if (canSee(soldier, shooter.soldier)) peer.send("shot", canSee(soldier, shot) ? shot : miss);
    }
  }

  #kill(killer: Player, victim: Player): void {
    victim.respawnTick = this.world.tick + RESPAWN_TICKS;
    victim.score.deaths++;
    const wins = ++killer.score.kills === KILLS_TO_WIN;
    this.#room.broadcast("kill", { killer: killer.score, victim: victim.score, wins });
    if (!wins) return;
    Object.assign(this.world.shared, { standings: this.#scores(), pauseSeconds: PAUSE_SECONDS });
    this.#nextRoundTick = this.world.tick + PAUSE_SECONDS * TICKS_PER_SECOND;
  }

  #scores(): Score[] {
    return Array.from(this.#players.values(), (player) => player.score);
  }

  #safestSpawn(): Point {
    const living = [...this.world.entities.values()].filter((soldier) => soldier.health > 0);
    const room = (spawn: Point): number => Math.min(...living.map((soldier) => distance(soldier, spawn)));
    return SPAWNS.reduce((best, spawn) => (room(spawn) > room(best) ? spawn : best));
  }
}
