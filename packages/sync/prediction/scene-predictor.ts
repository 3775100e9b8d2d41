import { KEY_OF_ID } from "../replication/format.ts";
import type { Lead } from "../replication/leads.ts";
import type { Sample, Track } from "../replication/track.ts";
import type { TrackSet } from "../replication/track-set.ts";
import { schemaOf } from "../schema/rules.ts";
import type { Scene } from "../schema/scene.ts";
import { nearState, type Schema, type State, sameState } from "../schema/schema.ts";
import { type Correction, correctionOf } from "./correction.ts";
import type { PendingInputs } from "./pending-inputs.ts";
import type { PredictedEntity } from "./predicted-entity.ts";
import { SceneSimulation, type SimulationSettings } from "./scene-simulation.ts";

export interface PredictorSettings extends SimulationSettings {
  /** Is told of each rollback, with the ticks that it replays. */
  onRollback(ticks: number): void;
  onCorrection(correction: Correction): void;
}

/** Keeps a simulation ahead of the server, and rolls it back when the server disagrees. */
export class ScenePredictor {
  readonly simulation: SceneSimulation;
  /** The server's tick that the simulation was last compared with. */
  baseTick = 0;
  readonly #settings: PredictorSettings;
  readonly #schema: Schema<object>;
  readonly #scene: Scene<object> | undefined;
  readonly #tracks: TrackSet;
  /** Those that are included, or were at a tick that may yet be compared. */
  readonly #candidates = new Set<Track>();

  /** With no scene it predicts only the player's own entity and its spawns. */
  constructor(settings: PredictorSettings, scene: Scene<object> | undefined, inputs: PendingInputs, tracks: TrackSet) {
    this.simulation = new SceneSimulation(settings, scene, inputs);
    this.#settings = settings;
    this.#schema = schemaOf(settings.sync);
    this.#scene = scene;
    this.#tracks = tracks;
    this.#consider(tracks.byKey.values());
  }

  /** Call in each frame, before the picture lets any track rest. */
  takeNews(): void {
    this.#consider(this.#tracks.active);
  }

  /**
   * Compares the simulation with the server's tick `lead`, in which the player has an entity. Afterwards it is at the
   * tick that it was at, or at that one if that is later. Throws what the game throws.
   */
  reconcile(lead: Lead): void {
    const { simulation } = this;
    const { tick, selfId } = lead;
    const mustRewind = tick > simulation.tick || selfId !== simulation.own?.id;
    this.baseTick = tick;
    const hasGone = this.#removeLeavers(lead);
    const hasCome = this.#addNewcomers(lead);
    simulation.own = simulation.members.get(selfId);
    if (mustRewind || hasGone || hasCome || !this.#agrees(tick)) this.#rollBack(lead);
    else this.#adoptResting(tick);
  }

  #consider(tracks: Iterable<Track>): void {
    if (!this.#scene) return;
    for (const track of tracks) {
      if (track.key > KEY_OF_ID && !this.#candidates.has(track) && this.#includes(track.newest))
        this.#candidates.add(track);
    }
  }

  #includes(sample: Sample | undefined): boolean {
    return sample?.entity !== undefined && Boolean(this.#scene?.includes(sample.entity));
  }

  #sampleOf(id: number, tick: number): Sample | undefined {
    return this.#tracks.byKey.get(id + KEY_OF_ID)?.entityAt(tick);
  }

  /** True if one of them has taken part in a later step. */
  #removeLeavers({ tick, selfId, applied }: Lead): boolean {
    let stepped = false;
    for (const member of this.simulation.members.values()) {
      if (member.spawnSequence > applied) continue;
      member.spawnSequence = 0;
      const sample = this.#sampleOf(member.id, tick);
      if (member.id === selfId || this.#includes(sample)) continue;
      this.simulation.remove(member);
      stepped ||= member.steppedTick > tick;
    }
    return stepped;
  }

  #addNewcomers({ tick, selfId }: Lead): boolean {
    const { simulation } = this;
    const { members } = simulation;
    const count = members.size;
    if (!members.has(selfId)) simulation.add(selfId, this.#sampleOf(selfId, tick)?.state as State);
    for (const track of this.#candidates) {
      if (members.has(track.key - KEY_OF_ID)) continue;
      const sample = track.entityAt(tick);
      if (this.#includes(sample)) simulation.add(track.key - KEY_OF_ID, sample?.state as State);
      else if (track.newest.tick <= tick) this.#candidates.delete(track);
    }
    return members.size > count;
  }

  /** The server's state of a member. Undefined for a spawn whose input it had not applied. */
  #actualOf({ id, spawnSequence }: PredictedEntity, tick: number): State | undefined {
    return spawnSequence > 0 && id !== this.simulation.own?.id ? undefined : this.#sampleOf(id, tick)?.state;
  }

  #agrees(tick: number): boolean {
    for (const member of this.simulation.members.values()) {
      if (!isNear(member.stateAt(tick), this.#actualOf(member, tick))) return false;
    }
    return true;
  }

  /** An entity that has come to rest one step away from the server's would stay there. It needs no replay. */
  #adoptResting(tick: number): void {
    for (const member of this.simulation.members.values()) {
      const sample = member.spawnSequence > 0 ? undefined : this.#sampleOf(member.id, tick);
      const newest = member.stateAt(this.simulation.tick);
      if (!sample?.state || sample.tick === tick || !newest || sameState(sample.state, newest)) continue;
      if (sameState(member.stateAt(tick) as State, newest)) member.load(sample.state);
    }
  }

  #rollBack({ tick, applied }: Lead): void {
    const { simulation } = this;
    const lastTick = simulation.tick;
    const replays = tick <= lastTick;
    for (const member of simulation.members.values()) {
      const actual = this.#actualOf(member, tick);
      member.replaying = replays && member.stateAt(lastTick) !== undefined;
      if (member.replaying) member.beginReplay();
      member.steppedTick = -Infinity;
      if (actual) member.load(actual);
      else member.exists = false;
      if (!member.replaying) member.smoother.beginTick(member.entity);
    }
    simulation.rewind(tick, applied);
    if (!replays) return;
    simulation.runTo(lastTick);
    this.#settings.onRollback(lastTick - tick);
    this.#smooth(tick, lastTick);
  }

  /** Those that the server contradicted are reported first, and then those that the replay has moved because of them. */
  #smooth(tick: number, lastTick: number): void {
    const knockOns: (Correction | undefined)[] = [];
    for (const member of this.simulation.members.values()) {
      const { replaying, smoother, id, entity } = member;
      member.replaying = false;
      if (!replaying || !smoother.endReplay(entity)) continue;
      const expected = member.stateAt(tick);
      const actual = this.#actualOf(member, tick);
      const schema = this.#schema;
      if (expected && actual && !nearState(expected, actual)) {
        const correction = correctionOf(schema, tick, id, schema.unpack(expected), schema.unpack(actual), smoother);
        if (correction) this.#settings.onCorrection(correction);
      } else if (!isNear(member.mispredicted, member.stateAt(lastTick))) {
        knockOns.push(correctionOf(schema, lastTick, id, schema.unpack(member.mispredicted), entity, smoother));
      }
    }
    for (const correction of knockOns) if (correction) this.#settings.onCorrection(correction);
  }
}

function isNear(a: State | undefined, b: State | undefined): boolean {
  return a && b ? nearState(a, b) : a === b;
}
