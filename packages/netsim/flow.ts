import type { Conditions } from "./conditions.ts";
import type { Impairment, WayStats } from "./impairment.ts";
import type { RealClock } from "./real-clock.ts";

export interface Address {
  host: string;
  port: number;
}

/** One direction of one flow, or of a whole relay. */
export interface RelayWay {
  readonly stats: WayStats;
  /** Changes the given conditions and keeps the rest. */
  set(conditions: Conditions): void;
}

/** One client's UDP traffic, or one TCP connection, with a link of its own. */
export interface Flow {
  readonly protocol: "udp" | "tcp";
  /** Where the flow comes from. */
  readonly client: Address;
  /** The port that the server sees the flow come from, or 0 until it has one. */
  readonly upstreamPort: number;
  readonly up: RelayWay;
  readonly down: RelayWay;
  /** Changes the given conditions in both directions and keeps the rest. */
  set(conditions: Conditions): void;
  /** Forgets a UDP flow, or resets a TCP connection at both ends. */
  close(): void;
}

/** What a relay lends each of its flows. */
export interface FlowContext {
  readonly clock: RealClock;
  readonly client: Address;
  readonly up: Impairment;
  readonly down: Impairment;
  target(): Address | undefined;
  blocked(): boolean;
  closed(): void;
}

/** What UDP and TCP flows have in common. */
export abstract class BaseFlow {
  readonly client: Address;
  readonly up: RelayWay;
  readonly down: RelayWay;

  constructor(context: FlowContext) {
    this.client = context.client;
    this.up = this.#way(context.up, context.clock);
    this.down = this.#way(context.down, context.clock);
  }

  set(conditions: Conditions): void {
    this.up.set(conditions);
    this.down.set(conditions);
  }

  /** Called when a condition, a block or the target has changed. */
  abstract refresh(): void;

  #way(impairment: Impairment, clock: RealClock): RelayWay {
    return {
      stats: impairment.stats,
      set: (conditions) => {
        impairment.set(conditions, clock.nowMs);
        this.refresh();
      },
    };
  }
}
