export type Quaternion = Record<"x" | "y" | "z" | "w", number>;

/** Leaves one with no length as it is. */
export function normalise(q: Quaternion): void {
  const length = Math.sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
  if (!(length > 0 && length < Infinity)) return;
  q.x /= length;
  q.y /= length;
  q.z /= length;
  q.w /= length;
}

/** The shortest turn from `a` to `b`, as its axis times its angle; NaN if either has no length. */
export function rotationBetween(a: Quaternion, b: Quaternion, turn: Float64Array): void {
  // b times the conjugate of a.
  const x = b.x * a.w - b.w * a.x + (b.z * a.y - b.y * a.z);
  const y = b.y * a.w - b.w * a.y + (b.x * a.z - b.z * a.x);
  const z = b.z * a.w - b.w * a.z + (b.y * a.x - b.x * a.y);
  const w = b.w * a.w + b.x * a.x + b.y * a.y + b.z * a.z;
  const sine = Math.sqrt(x * x + y * y + z * z);
  // q and -q are one rotation, and the one whose w is positive is the short way.
  const angle = 2 * Math.atan2(sine, Math.abs(w)) * (w < 0 ? -1 : 1);
  const scale = sine > 0 ? angle / sine : 0 / w;
  turn[0] = x * scale;
  turn[1] = y * scale;
  turn[2] = z * scale;
}

/** Sets `target` to `from`, turned by `share` of `turn`, at unit length. The two may be one object. */
export function rotate(target: Quaternion, from: Quaternion, turn: Float64Array, share: number): void {
  const angle = Math.sqrt(turn[0] * turn[0] + turn[1] * turn[1] + turn[2] * turn[2]);
  const scale = angle > 0 ? Math.sin((angle * share) / 2) / angle : 0;
  const tx = turn[0] * scale;
  const ty = turn[1] * scale;
  const tz = turn[2] * scale;
  const tw = Math.cos((angle * share) / 2);
  const { x, y, z, w } = from;
  target.x = tw * x + tx * w + ty * z - tz * y;
  target.y = tw * y + ty * w + tz * x - tx * z;
  target.z = tw * z + tz * w + tx * y - ty * x;
  target.w = tw * w - tx * x - ty * y - tz * z;
  normalise(target);
}
