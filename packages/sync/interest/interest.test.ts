import { expect, test } from "vitest";
import { seededRandom } from "../../netsim/index.ts";
import { Spot } from "./grid.ts";
import { Interest } from "./interest.ts";

const RADIUS = 100;

function subjectAt(place) {
  const subject = { place, spot: undefined };
  subject.spot = new Spot(subject);
  return subject;
}

function observerAt(place) {
  const seen = new Set();
  const cross = (entered, exited) => {
    for (const subject of entered.splice(0)) seen.add(subject);
    for (const subject of exited.splice(0)) seen.delete(subject);
  };
  return { place, spot: new Spot([]), seen, cross };
}

function snapshot(interest, subjects, observers) {
  for (const subject of subjects) interest.moveSubject(subject, subject.place);
  for (const observer of observers) interest.moveObserver(observer, observer.place);
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

test.each([
  ["a plane", 0, 0],
  ["a plane seen from above", 0, 60],
  ["space", 150, 150],
])("in %s, each observer has what a check of every pair gives it", (_, subjectDepth, observerDepth) => {
  const random = seededRandom(7);
  const within = (most) => (2 * random() - 1) * most;
  const place = (depth) => ({ x: within(250), y: within(250), z: within(depth) });
  const interest = new Interest(RADIUS);
  const subjects = Array.from({ length: 120 }, () => subjectAt(place(subjectDepth)));
  const observers = Array.from({ length: 8 }, () => observerAt(place(observerDepth)));
  const expected = observers.map(() => new Set());
  let crossings = 0;

  for (let round = 0; round < 150; round++) {
    for (const { place } of [...subjects, ...observers]) {
      const step = [0, 0, 0, 2, 6, 6, 30, 200][Math.floor(8 * random())];
      place.x = (place.x + within(step)) % 300;
      place.y = (place.y + within(step)) % 300;
      if (place.z !== 0) place.z = (place.z + within(step)) % 150;
    }
    snapshot(interest, subjects, observers);
    for (const [index, { place, seen }] of observers.entries()) {
      const before = expected[index];
      const inRange = (each) => distance(each.place, place) <= (before.has(each) ? 1.1 : 1) * RADIUS;
      expected[index] = new Set(subjects.filter(inRange));
      crossings += subjects.filter((each) => before.has(each) !== expected[index].has(each)).length;
      expect(subjects.filter((each) => seen.has(each) !== expected[index].has(each))).toEqual([]);
    }
  }
  expect(crossings).toBeGreaterThan(1000);
});

test.each([
  ["has", 90, true],
  ["has not", 120, false],
])("an observer that %s a subject at its edge stays so while the two race side by side", (_, startGap, has) => {
  for (const speed of [-40, 40]) {
    const interest = new Interest(RADIUS);
    const subject = subjectAt({ x: startGap, y: 0, z: 0 });
    const observer = observerAt({ x: 0, y: 0, z: 0 });
    snapshot(interest, [subject], [observer]);
    for (let round = 0; round < 10; round++) {
      observer.place.x += speed;
      subject.place.x = observer.place.x + 105;
      snapshot(interest, [subject], [observer]);
      expect(observer.seen.has(subject)).toBe(has);
    }
  }
});
