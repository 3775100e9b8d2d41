import { startOf, type Track } from "../replication/track.ts";

/** What every track's playhead follows in one frame. */
export interface Frame {
  /** The tick on screen, and how far it has come since the last frame. */
  viewTick: number;
  advance: number;
  /** False draws the newest sample of each entity as it is. */
  interpolates: boolean;
  /** True while the link is too small for every change. An entity that comes seldom is then drawn further back. */
  thinned: boolean;
  spanTicks: number;
  tickMs: number;
  maxExtrapolationTicks: number;
}

/** An entity is drawn this many of its own gaps back, because gaps vary, and at most this long. */
const LAG_PER_GAP = 1.25;
const MAX_LAG_MS = 4000;
/** A playhead gains or loses this share of the time that passes. */
const EASE = 0.25;
/** A playhead that is far behind hurries: this far behind, it runs at about twice the usual speed. */
const CATCH_UP_MS = 1000;

/** Moves a track's playhead on by one frame, and returns it. */
export function advancePlayhead(track: Track, frame: Frame): number {
  const { samples, newest } = track;
  let tick = !frame.interpolates ? newest.tick : track.playing ? ease(track, frame) : resume(track, frame);
  // Extrapolating across a long gap would be far out, so the entity waits at its newest sample.
  if (frame.thinned && newest.moving) tick = Math.min(tick, newest.tick);
  // What is drawn further back still leaves on time.
  for (let index = samples.length - 1; tick < frame.viewTick && index >= 0 && samples[index].tick > tick; index--) {
    if (!samples[index].entity && samples[index].tick <= frame.viewTick) tick = samples[index].tick;
  }
  track.playing = true;
  track.playhead = Math.max(track.playhead, tick, track.view ? track.oldestTick : 0);
  return track.playhead;
}

function ease({ playhead, gapTicks }: Track, { viewTick, advance, thinned, spanTicks, tickMs }: Frame): number {
  const lag = thinned ? Math.min(LAG_PER_GAP * Math.max(0, gapTicks - spanTicks), MAX_LAG_MS / tickMs) : 0;
  const error = viewTick - lag - (playhead + advance);
  const most = advance * (EASE + (Math.max(0, error) * tickMs) / CATCH_UP_MS);
  return Math.abs(error) <= most ? viewTick - lag : playhead + advance + Math.sign(error) * most;
}

/** In a thinned world the news that an entity has set off comes late, and it is still drawn from the start. */
function resume({ samples, restedOn, view }: Track, { viewTick, thinned }: Frame): number {
  const next = thinned && view && restedOn && samples[samples.indexOf(restedOn) + 1];
  return next ? Math.min(viewTick, startOf(restedOn, next)) : viewTick;
}
