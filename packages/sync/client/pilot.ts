import type { Packet, TautlineError } from "../../bytes/index.ts";
import type { Correction } from "../prediction/correction.ts";
import type { InputSender } from "../prediction/input-sender.ts";
import type { Receiver } from "../replication/snapshot-receiver.ts";
import type { AnySync } from "../schema/rules.ts";
import type { AnyJoinOptions, SyncClient } from "./options.ts";
import type { Picture } from "./picture.ts";
import type { Frame } from "./playhead.ts";

/** How prediction is going. Without a scene or spawns, only `predicted` changes. */
export interface PredictionStats {
  /** How many entities the last `update` drew as predicted. */
  readonly predicted: number;
  /** Times that the scene has been put back to the server's state, and the ticks that were run again. */
  readonly rollbacks: number;
  readonly replayedTicks: number;
  /** True while the scene is interpolated, because a rollback would be deeper than `maxReplayMs` or the scene has thrown. */
  readonly degraded: boolean;
}

/** What a pilot needs of its view. */
export interface PilotContext {
  readonly client: SyncClient<string>;
  readonly sync: AnySync;
  readonly options: AnyJoinOptions;
  readonly tickMs: number;
  readonly stats: { -readonly [Name in keyof PredictionStats]: PredictionStats[Name] };
  /** False while effects and corrections are held back. */
  predicts(): boolean;
  corrected(correction: Correction): void;
  /** Is told each time that `move` has made an entity that cannot be encoded. */
  unpredictable(id: number, cause: TautlineError): void;
  report(error: unknown): void;
}

/** After a longer frame the missed ticks are skipped. */
export const MAX_CATCH_UP_MS = 250;

/** The player's part in one epoch: its inputs, and what is predicted from them. */
export interface Pilot {
  readonly inputs: InputSender<object>;
  readonly selfId: number | undefined;
  /** Takes a packet whose entries are in the tracks. `hasNewLead` is true if it has the newest lead so far. */
  take(packet: Receiver, hasNewLead: boolean): void;
  /** Reads the controls once for each tick that has begun since the last call. False if there was none. */
  takeInputs(viewTick: number, nowMs: number): boolean;
  /** Ends an answer. */
  appendInputs(packet: Packet): void;
  /** Draws every entity, predicted or not. */
  draw(picture: Picture, frame: Frame, nowMs: number): void;
  dispose(): void;
}
