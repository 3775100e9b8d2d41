import type { Rocket } from "../../../examples/physics/generated/physics.js";
import { dot, minus, posOf, unit, type Vector, velOf } from "../../../examples/physics/shared/geometry.ts";

export interface Sighting {
  readonly id: number;
  /** True if it came in the frame of an input that fired. */
  readonly prompt: boolean;
  /** Where it was first drawn. */
  readonly start: Vector;
}

export interface RocketReport {
  /** One for each `add`. */
  readonly sightings: Sighting[];
  /** The furthest that a frame drew one behind where the last frame did, in metres. */
  readonly stepBack: number;
  /** The longest that one stayed in the view once its time was up, which only the server acts on. */
  readonly overstayMs: number;
  readonly rocketsLeft: number;
}

interface Flight {
  readonly rocket: Rocket;
  readonly heading: Vector;
  last: Vector;
  endedAtMs: number;
}

/** Measures what one player sees of rockets. */
export class RocketMeter {
  readonly #sightings: Sighting[] = [];
  readonly #flights = new Map<number, Flight>();
  #unseenShots = 0;
  #stepBack = 0;
  #overstayMs = 0;

  fired(): void {
    this.#unseenShots++;
  }

  add(id: number, rocket: Rocket): void {
    const start = { ...posOf(rocket) };
    this.#sightings.push({ id, prompt: this.#unseenShots-- > 0, start });
    this.#flights.set(id, { rocket, heading: unit(velOf(rocket)), last: start, endedAtMs: Infinity });
  }

  remove(id: number): void {
    this.#flights.delete(id);
  }

  frame(nowMs: number): void {
    this.#unseenShots = 0;
    for (const flight of this.#flights.values()) {
      const { rocket, heading, last } = flight;
      // The example does not draw a spent one.
      if (!rocket.spent) this.#stepBack = Math.max(this.#stepBack, dot(minus(last, posOf(rocket)), heading));
      flight.last = { ...posOf(rocket) };
      if (rocket.spent && rocket.ticksLeft === 0) flight.endedAtMs = Math.min(flight.endedAtMs, nowMs);
      this.#overstayMs = Math.max(this.#overstayMs, nowMs - flight.endedAtMs);
    }
  }

  report(): RocketReport {
    return {
      sightings: this.#sightings,
      stepBack: this.#stepBack,
      overstayMs: this.#overstayMs,
      rocketsLeft: this.#flights.size,
    };
  }
}
