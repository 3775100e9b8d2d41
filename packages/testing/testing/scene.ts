import { expect, test } from "vitest";
import type { Client } from "../../client/node.ts";
import { indexOf, payload, range } from "../../core/testing/payload.ts";
import { seededRandom } from "../../netsim/index.ts";
import type { Server } from "../../server/index.ts";
import { eventsOf, type Game, next, protocol } from "../../server/testing/rig.ts";
import {
  type Conditions,
  type SimulatedConnectOptions,
  type Simulation,
  type SimulationOptions,
  simulate,
} from "../index.ts";

const SEEDS = Number(process.env.TAUTLINE_SEEDS ?? 50);

export type SceneOptions = Partial<SimulationOptions<Game, unknown, undefined>>;

/** One seed's simulation, with the dice for its faults. */
export class Scene {
  readonly sim: Simulation<Game, unknown, undefined>;
  readonly server: Server<Game, unknown, undefined>;
  /** What the first server has emitted. */
  readonly events: string[];
  readonly logged: unknown[] = [];
  readonly clients: Client<Game>[] = [];
  readonly random: () => number;

  constructor(seed: number, options: SceneOptions) {
    const log = (entry: unknown): void => void this.logged.push(entry);
    this.sim = simulate({ protocol, seed, logger: { warn: log, error: log }, ...options });
    this.server = this.sim.server;
    this.events = eventsOf(this.server);
    this.random = seededRandom(seed);
  }

  /** The first server's `connect` and `disconnect` events alone. */
  get life(): string[] {
    return this.events.filter((event) => /^(dis)?connect/.test(event));
  }

  between(low: number, high: number): number {
    return low + this.random() * (high - low);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)];
  }

  /** Lets a random time pass, so that what comes next meets the connection at any moment. */
  passSomeTime(mostMs = 1500): Promise<void> {
    return this.sim.runFor(this.between(0, mostMs));
  }

  /** A link from good to bad, that loses, reorders and doubles. */
  badLink(): Conditions {
    const [rttMs, jitterMs] = [this.between(5, 200), this.between(0, 30)];
    return { rttMs, jitterMs, loss: this.between(0, 0.12), reorder: true, duplicate: this.between(0, 0.03) };
  }

  async join(options: SimulatedConnectOptions<Game> = {}): Promise<Client<Game>> {
    const client = await this.sim.connect({ conditions: this.badLink(), ...options });
    this.clients.push(client);
    return client;
  }

  /** Runs time until an emitter's next event, and gives its value. */
  next<Value>(emitter: Parameters<typeof next>[0], event: string): Promise<Value> {
    return this.sim.until(next<Value>(emitter, event));
  }

  /**
   * Numbered reliable messages both ways, on two channels. The function that it returns stops them, and checks that
   * each arrived once and in order.
   */
  chatter(client: Client<Game>): () => Promise<void> {
    const { sim, server } = this;
    const heard: number[][] = [[], [], [], []];
    server.handle("chat", (message) => heard[0].push(Number(message)));
    server.handle("blob", (message) => heard[1].push(indexOf(message)));
    client.handle("chat", (message) => heard[2].push(Number(message)));
    client.handle("blob", (message) => heard[3].push(indexOf(message)));
    let count = 0;
    const speak = (): void => {
      const blob = payload(count, this.random() < 0.03 ? 3000 : 20);
      client.send("chat", `${count}`);
      client.send("blob", blob);
      server.broadcast("chat", `${count++}`);
      server.broadcast("blob", blob);
    };
    speak();
    const stop = sim.every(20, speak);
    return async () => {
      stop();
      await sim.until(() => heard.every(({ length }) => length >= count) || client.state === "closed");
      // Time for a double to show.
      await sim.runFor(1000);
      expect(heard).toEqual(heard.map(() => range(count)));
    };
  }
}

/** A test that plays a story once for each seed. After each, nothing may have been logged or left on loan. */
export function testSeeds(name: string, options: SceneOptions, story: (scene: Scene) => Promise<void>): void {
  test(name, { timeout: SEEDS * 2000 }, async () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const scene = new Scene(seed, options);
      try {
        await story(scene);
        await scene.sim.close();
        expect(scene.logged).toEqual([]);
        expect(scene.clients.map(({ stats }) => stats.buffersOnLoan)).toEqual(scene.clients.map(() => 0));
      } catch (error) {
        (error as Error).message = `Seed ${seed}, at ${Math.round(scene.sim.nowMs)} ms: ${(error as Error).message}`;
        throw error;
      }
    }
  });
}
