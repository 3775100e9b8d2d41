import { expect } from "@playwright/test";
import type { Transport } from "tautline";
import { range } from "../../packages/core/testing/payload.ts";
import type { Game, Seat } from "./game.ts";
import type { Player } from "./player.ts";
import { STREAMS, type StreamOptions, type Tally } from "./streams.ts";

const POLLING = { intervals: [100], timeout: 45_000 };

/** One player connected to one game, with the numbered streams between them. */
export class Match {
  readonly game: Game;
  readonly player: Player;
  readonly peer: Seat["peer"];
  /** The server's end of the streams. The page's is `probe.streams`. */
  readonly streams: Seat["streams"];
  #options: StreamOptions = {};

  constructor(game: Game, player: Player, id: string) {
    this.game = game;
    this.player = player;
    this.peer = game.seat(id).peer;
    this.streams = game.seat(id).streams;
  }

  /** Starts the streams both ways. */
  async start(options: StreamOptions = {}): Promise<void> {
    this.#options = options;
    this.streams.start(options);
    await this.player.run((given) => probe.streams.start(given), options);
  }

  /** Waits until every stream, both ways, has delivered a message `count` past the last one sent so far. */
  async flow(count = 10): Promise<void> {
    const before = structuredClone(await this.#tallies());
    const behind = async (): Promise<string[]> => {
      const now = await this.#tallies();
      return (this.#options.streams ?? STREAMS).flatMap((name) => [
        ...((now.page.received[name].at(-1) ?? -1) < before.server.sent[name] + count ? [`${name} to the page`] : []),
        ...((now.server.received[name].at(-1) ?? -1) < before.page.sent[name] + count ? [`${name} to the server`] : []),
      ]);
    };
    await expect.poll(behind, { message: "every stream flows", ...POLLING }).toEqual([]);
  }

  /** Waits until both ends are connected on this transport. */
  async on(transport: Transport): Promise<void> {
    const links = async (): Promise<string[]> => [
      await this.player.run(() => `${probe.client.state} ${probe.client.transport}`),
      `${this.peer.state} ${this.peer.transport}`,
    ];
    await expect.poll(links, POLLING).toEqual([`connected ${transport}`, `connected ${transport}`]);
  }

  /** Stops the streams, and checks each lane's promise both ways and that the player was never thrown out. */
  async expectIntact(): Promise<void> {
    this.streams.stop();
    await this.player.run(() => probe.streams.stop());
    const missing = async (): Promise<number> => {
      const { page, server } = await this.#tallies();
      return countMissing(page, server) + countMissing(server, page);
    };
    await expect.poll(missing, { message: "every reliable message arrives", ...POLLING }).toBe(0);
    const { tally, errors, state } = await this.player.report();
    expectPromisesKept(tally, this.streams.tally, "to the server");
    expectPromisesKept(this.streams.tally, tally, "to the page");
    expect({ errors, state }).toEqual({ errors: [], state: expect.not.stringMatching("closed") });
    expect(this.game.errors).toEqual([]);
    expect(this.game.events).toEqual(["connect"]);
  }

  /** Closes from the page, and checks that each end hears of it once and has let go of everything. */
  async expectCleanClose(): Promise<void> {
    await this.player.run(() => probe.client.close());
    await expect.poll(() => this.game.events, POLLING).toEqual(["connect", "disconnect client-closed"]);
    await expect.poll(() => this.peer.stats.buffersOnLoan, POLLING).toBe(0);
    const { events, stats } = await this.player.report();
    expect(events.filter((event) => event.startsWith("close"))).toEqual(["close client-closed"]);
    expect(stats.buffersOnLoan).toBe(0);
    expect(await this.player.run(() => probe.openPeerConnections)).toBe(0);
  }

  async #tallies(): Promise<{ page: Tally; server: Tally }> {
    return { page: await this.player.run(() => probe.streams.tally), server: this.streams.tally };
  }
}

function countMissing({ sent }: Tally, { received }: Tally): number {
  return Math.max(0, sent.ordered - received.ordered.length) + Math.max(0, sent.side - received.side.length);
}

function expectPromisesKept({ sent }: Tally, { received, damaged }: Tally, way: string): void {
  expect(damaged, `damaged ${way}`).toEqual([]);
  expect(received.ordered, `reliable ${way}`).toEqual(range(sent.ordered));
  expect(received.side, `second reliable channel ${way}`).toEqual(range(sent.side));
  expect(received.loose, `unreliable ${way}, at most once`).toEqual([...new Set(received.loose)]);
  expect(received.state, `latest ${way}, never backwards`).toEqual([...new Set(received.state)].sort((a, b) => a - b));
}
