export { type ClientWorld, joinWorld, type SyncStats, type ViewStats } from "./client/client-world.ts";
export type { JoinOptions, SyncClient, ViewEvents } from "./client/options.ts";
export type { PredictionStats } from "./client/pilot.ts";
export type { Point } from "./interest/interest.ts";
export type { Correction } from "./prediction/correction.ts";
export { InputBuffer } from "./prediction/input-buffer.ts";
export { InputSender } from "./prediction/input-sender.ts";
export { Predictor, type PredictorOptions } from "./prediction/predictor.ts";
export { History } from "./released/history.ts";
export { Interpolator } from "./released/interpolator.ts";
export { SnapshotDecoder } from "./released/snapshot-decoder.ts";
export { SnapshotEncoder, type SnapshotStream } from "./released/snapshot-encoder.ts";
export type { Removal } from "./replication/track.ts";
export type { BlendOfField, FieldName, Motion, NumberBlends } from "./schema/blend.ts";
export type { Blend, MessageBlend } from "./schema/blended-field.ts";
export { kinds, type OneKindOf } from "./schema/kinds.ts";
export {
  type AnyState,
  defineSync,
  type Movement,
  type Sync,
  type SyncMessages,
  type SyncOptions,
} from "./schema/rules.ts";
export type { Scene } from "./schema/scene.ts";
export type { StateCodec } from "./schema/transcoder.ts";
export type { HostOptions, InterestOptions, SpawnOptions, SyncPeer, SyncRoom } from "./server/options.ts";
export { hostWorld, type ServerWorld, type WorldStats } from "./server/server-world.ts";
export { ServerClock } from "./time/clock.ts";
export type { InterpolatorOptions } from "./time/playout.ts";
