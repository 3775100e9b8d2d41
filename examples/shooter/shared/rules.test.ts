import { seededRandom } from "tautline/netsim";
import { expect, test } from "vitest";
import { Controls, Soldier } from "../generated/shooter.js";
import { blocked, distance, inSight, SPAWNS } from "./arena.ts";
import { RANGE, sync, TURN, trace } from "./rules.ts";

const soldier = (x: number, y: number, fields = {}): Soldier => new Soldier({ x, y, health: 100, ...fields });

test("no controls take a soldier into a wall, past full speed or past the rate of fire", () => {
  const random = seededRandom(1);
  const tilt = (): number => [0, 10, -10, 2 ** 31 - 1, -(2 ** 31)][Math.floor(random() * 5)];
  for (const { x, y } of SPAWNS) {
    const self = soldier(x, y);
    let [shots, longestStep, inWall] = [0, 0, blocked(x, y)];
    for (let leg = 0; leg < 20; leg++) {
      const controls = new Controls({ right: tilt(), down: tilt(), aim: 2 ** 32 - 1, fire: true });
      for (let tick = 0; tick < 80; tick++) {
        const before = { x: self.x, y: self.y };
        if (sync.move(self, controls, 1 / 60)) shots++;
        longestStep = Math.max(longestStep, distance(before, self));
        inWall ||= blocked(self.x, self.y);
      }
    }
    expect({ shots, inWall, aim: self.aim }).toEqual({ shots: 200, inWall: false, aim: TURN - 1 });
    expect(longestStep).toBeGreaterThanOrEqual(13);
    expect(longestStep).toBeLessThan(16);
  }
});

test("a shot stops at the nearest living soldier, at a wall, or at its range", () => {
  const from = soldier(300, 280);
  const inLine = [from, soldier(1200, 300), soldier(900, 250), soldier(500, 280, { health: 0 }), soldier(200, 280)];
  expect(trace(1, from, new Map(inLine.map((each, index) => [index + 1, each])))).toEqual({
    victim: 3,
    x: 900,
    y: 280,
  });
  expect(trace(1, from, new Map())).toEqual({ victim: 0, x: 300 + RANGE, y: 280 });
  expect(trace(1, soldier(300, 700), new Map([[2, soldier(800, 700)]]))).toEqual({ victim: 0, x: 480, y: 700 });
});

test("a wall hides a soldier, unless the margin reaches round its corner", () => {
  const eye = { x: 300, y: 940 };
  const behind = { x: 700, y: 940 };
  expect([inSight(eye, behind), inSight(eye, behind, 150), inSight(eye, { x: 300, y: 200 })]).toEqual([
    false,
    true,
    true,
  ]);
});
