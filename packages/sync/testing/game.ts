import protobuf from "protobufjs";
import type { Codec } from "../../core/index.ts";
import { defineSync } from "../index.ts";

export interface Runner {
  x: number;
  y: number;
  heading: number;
  life: number;
  reload: number;
  name: string;
}

export interface Controls {
  dx: number;
  dy: number;
  aim: number;
  fire: boolean;
}

const { root } = protobuf.parse(`
  syntax = "proto3";
  message Runner { float x = 1; float y = 2; float heading = 3; uint32 life = 4; uint32 reload = 5; string name = 6; }
  message Controls { float dx = 1; float dy = 2; float aim = 3; bool fire = 4; }
  message Part { sint32 level = 1; }
  message Everything {
    int32 signed = 1; sint32 small = 2; uint32 whole = 3; float single = 4; double wide = 5; bool flag = 6;
    string text = 7; bytes blob = 8; repeated sint32 packed = 9; repeated string names = 10; Part part = 11;
    optional uint32 maybe = 12; oneof kind { uint32 ship = 13; string rock = 14; } fixed32 bits = 29;
    uint32 last = 30; uint32 beyond = 31; uint32 far = 5000;
  }`);

export const Runner = root.lookupType("Runner") as unknown as Codec<Runner>;
export const Controls = root.lookupType("Controls") as unknown as Codec<Controls>;
export const Everything = root.lookupType("Everything") as unknown as Codec<Record<string, unknown>>;

/** Units a second. A runner crosses its own width in about a tenth of a second. */
export const SPEED = 300;
export const RADIUS = 16;
const RELOAD_TICKS = 7;

export const game = defineSync({
  entity: Runner,
  input: Controls,
  blend: { x: "linear", y: "linear", heading: "angle" },
  teleported: (from, to) => from.life !== to.life,
  move(runner, { dx, dy, aim, fire }, seconds): "shot" | undefined {
    runner.x += Math.max(-1, Math.min(1, dx)) * SPEED * seconds;
    runner.y += Math.max(-1, Math.min(1, dy)) * SPEED * seconds;
    runner.heading = aim;
    runner.reload = Math.max(0, runner.reload - 1);
    if (!fire || runner.reload > 0) return undefined;
    runner.reload = RELOAD_TICKS;
    return "shot";
  },
});

export function runner(fields: Partial<Runner> = {}): Runner {
  return { x: 0, y: 0, heading: 0, life: 0, reload: 0, name: "", ...fields };
}

export function hits(shooter: Runner, target: Runner): boolean {
  const across =
    (target.y - shooter.y) * Math.cos(shooter.heading) - (target.x - shooter.x) * Math.sin(shooter.heading);
  return Math.abs(across) <= RADIUS;
}

/** Changes a few fields of an `Everything` at random, often back to their defaults. */
export function stir(random: () => number, entity: Record<string, unknown>): void {
  const below = (limit: number): number => Math.floor(random() * limit);
  const whole = (): number => [0, 1, below(300), below(2 ** 32), 2 ** 32 - 1][below(5)];
  const text = (): string => "é".repeat(below(3) * below(50));
  const changes: (() => object)[] = [
    () => ({ signed: whole() | 0, small: whole() | 0 }),
    () => ({ whole: whole(), flag: random() < 0.5 }),
    () => ({ single: [0, -0, random() * 1000 - 500, Infinity][below(4)], wide: below(2) * random() }),
    () => ({ text: text(), blob: new Uint8Array(below(4)).fill(below(256)) }),
    () => ({ packed: Array.from({ length: below(4) }, () => whole() | 0) }),
    () => ({ names: Array.from({ length: below(3) }, text) }),
    () => ({ part: below(2) ? { level: below(3) } : null, maybe: below(2) ? below(2) : null }),
    () => (below(2) ? { ship: below(2), rock: null } : { ship: null, rock: text() }),
    () => ({ bits: whole(), last: whole() }),
    () => ({ beyond: whole(), far: whole() }),
  ];
  for (let count = below(4); count > 0; count--) Object.assign(entity, changes[below(changes.length)]());
}
