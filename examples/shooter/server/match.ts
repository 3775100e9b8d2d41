import type { Peer, Room } from "tautline/server";
import { hostWorld, type ServerWorld } from "tautline/sync";
import type { Controls, Score, Soldier } from "../generated/shooter.js";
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
  linesThisSecond: number;
}

const DAMAGE = 17;
const RESPAWN_TICKS = 150;
const HEAL_EVERY_TICKS = 15;
const MAX_LINE_LENGTH = 140;
const MAX_LINES_PER_SECOND = 5;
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
  readonly world: ServerWorld<Soldier, Controls, "shot" | undefined, GamePeer>;
  readonly #room: Room<Protocol, User, Match>;
  readonly #players = new Map<number, Player>();

  constructor(room: Room<Protocol, User, Match>) {
    this.#room = room;
    this.world = hostWorld(room, sync, {
      onTick: (tick) => this.#tick(tick),
      onEffect: (_shot, _soldier, id) => this.#shoot(this.#players.get(id) as Player),
      visible: (soldier, viewer) => viewer !== undefined && canSee(viewer, soldier),
      // Longer than the default, so that shots land even on the panel's worst network.
      maxRewindMs: 700,
    });
    room.on("join", (peer) => {
      this.#add(peer.user.name, peer);
      this.#rosterChanged(`${peer.user.name} joined`);
    });
    room.on("leave", (peer) => {
      this.#remove(this.world.idOf(peer) as number);
      this.#rosterChanged(`${peer.user.name} left`);
    });
    room.handle("say", ({ text }, peer) => {
      const player = this.#players.get(this.world.idOf(peer) as number) as Player;
      if (++player.linesThisSecond > MAX_LINES_PER_SECOND) return;
      room.broadcast("chat", { from: player.score, text: text.slice(0, MAX_LINE_LENGTH) });
    });
  }

  #add(name: string, peer?: GamePeer): void {
    const hue = HUES.find((free) => !this.#scores().some((score) => score.hue === free)) ?? 0;
    const id = this.world.spawn({ ...this.#safestSpawn(), health: FULL_HEALTH, hue }, peer);
    const score = { id, name, hue, kills: 0, deaths: 0, peerId: peer?.id ?? "" };
    const soldier = this.world.entities.get(id) as Soldier;
    this.#players.set(id, {
      score,
      soldier,
      peer,
      bot: peer ? undefined : new Bot(),
      respawnTick: 0,
      linesThisSecond: 0,
    });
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
    this.#room.broadcast("scores", { rows: this.#scores() });
    this.#room.broadcast("chat", { text: notice });
  }

  #tick(tick: number): void {
    for (const [id, player] of this.#players) {
      const { soldier, bot } = player;
      if (tick % 60 === 0) player.linesThisSecond = 0;
      if (soldier.health > 0) {
        if (soldier.health < FULL_HEALTH && tick % HEAL_EVERY_TICKS === 0) soldier.health++;
        if (bot) this.world.apply(id, bot.play(soldier, this.world.entities.values()));
      } else if (tick >= player.respawnTick) {
        Object.assign(soldier, this.#safestSpawn(), { vx: 0, vy: 0, health: FULL_HEALTH, life: soldier.life + 1 });
      }
    }
  }

  #shoot(shooter: Player): void {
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
    if (wins) for (const score of this.#scores()) score.kills = score.deaths = 0;
    this.#room.broadcast("scores", { rows: this.#scores() });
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
