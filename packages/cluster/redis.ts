import { Redis, type RedisOptions } from "ioredis";
import { badOption, TautlineError } from "../bytes/index.ts";
import type { DirectoryConnection, DirectoryListener, RoomDirectory } from "./directory.ts";
import { MAX_LIFETIME_MS } from "./options.ts";

/*
 * <prefix>:v1:node:<id>   a node's listing, which expires
 * <prefix>:v1:nodes       the set of ids, which expires once no node writes
 * <prefix>:v1:probe       written on connecting, and gone at once
 * <prefix>:v1:listings    the channel on which every listing is published too
 */
const LAYOUT_VERSION = "v1";
/** A Redis that takes longer than this over anything is hung up on and dialled again. */
const PATIENCE_MS = 2000;
const MAX_RETRY_MS = 1000;

export interface RedisDirectoryOptions {
  /** `redis://` or `rediss://`, with any user, password and database. Default: `"redis://127.0.0.1:6379"`. */
  readonly url?: string;
  /** Starts every key and channel. Games that share a Redis each need their own. Default: `"tautline"`. */
  readonly prefix?: string;
  /** Further options for ioredis, such as `tls` or `sentinels`. Those for queues and retries are overruled. */
  readonly redis?: RedisOptions;
}

/** A room directory in Redis, for `cluster.directory`. Each server opens two connections to it. */
export function redisDirectory(options: RedisDirectoryOptions = {}): RoomDirectory {
  // No error here shows the address, which may hold a password.
  if (typeof options !== "object") throw new TautlineError("bad-option", "redisDirectory() takes { url }");
  const { url = "redis://127.0.0.1:6379", prefix = "tautline", redis } = options;
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new TautlineError("bad-option", 'The url of redisDirectory() must be like "redis://host:6379"');
  }
  if (typeof prefix !== "string" || prefix === "") throw badOption("prefix", "some text", prefix);
  const settings = {
    ...redis,
    keyPrefix: "",
    lazyConnect: false,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    maxRetriesPerRequest: 0,
    connectTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
    commandTimeout: PATIENCE_MS,
    disconnectTimeout: 0,
    retryStrategy: (tries: number): number => Math.min(MAX_RETRY_MS, 100 * tries) * (0.5 + Math.random() / 2),
  };
  const dial = (): Redis => (options.url === undefined ? new Redis(settings) : new Redis(url, settings));
  return { connect: (listener) => new RedisConnection(dial(), dial(), `${prefix}:${LAYOUT_VERSION}:`, listener) };
}

class RedisConnection implements DirectoryConnection {
  readonly #commands: Redis;
  readonly #subscriber: Redis;
  readonly #root: string;
  readonly #listener: DirectoryListener;
  /** False from any failure until this end has subscribed, and read what it missed. */
  #inStep = false;
  #catchingUp = false;

  constructor(commands: Redis, subscriber: Redis, root: string, listener: DirectoryListener) {
    this.#commands = commands;
    this.#subscriber = subscriber;
    this.#root = root;
    this.#listener = listener;
    subscriber.on("message", (_, listing) => listener.listed(listing));
    for (const redis of [commands, subscriber]) {
      redis.on("ready", () => void this.#catchUp());
      redis.on("error", (error) => this.#fail(error));
      redis.on("close", () => this.#fail(new Error("the connection closed")));
    }
  }

  async publish(nodeId: string, listing: string, lifetimeMs: number): Promise<void> {
    const root = this.#root;
    const commands = this.#commands;
    if (!this.#ready) throw new TautlineError("unreachable", "Redis is not connected");
    try {
      await Promise.all([
        commands.set(`${root}node:${nodeId}`, listing, "PX", lifetimeMs),
        commands.sadd(`${root}nodes`, nodeId),
        commands.pexpire(`${root}nodes`, MAX_LIFETIME_MS),
        commands.publish(`${root}listings`, listing),
        // A connection that only listens would never find out that it is dead.
        this.#subscriber.ping(),
      ]);
    } catch (error) {
      this.#fail(error as Error);
      throw error;
    }
    if (!this.#inStep) void this.#catchUp();
  }

  close(): void {
    this.#commands.disconnect();
    this.#subscriber.disconnect();
  }

  get #ready(): boolean {
    return this.#commands.status === "ready" && this.#subscriber.status === "ready";
  }

  async #catchUp(): Promise<void> {
    const root = this.#root;
    if (!this.#ready || this.#catchingUp) return;
    this.#catchingUp = true;
    try {
      await this.#subscriber.subscribe(`${root}listings`);
      const ids = await this.#commands.smembers(`${root}nodes`);
      const listings = ids.length > 0 ? await this.#commands.mget(ids.map((id) => `${root}node:${id}`)) : [];
      for (const listing of listings) if (listing) this.#listener.listed(listing);
      // Every node that starts sweeps out those that died. A living one adds itself again.
      const dead = ids.filter((_, index) => !listings[index]);
      if (dead.length > 0) await this.#commands.srem(`${root}nodes`, dead);
      // A Redis that is full or read-only answers reads, and is of no use all the same.
      await this.#commands.set(`${root}probe`, "", "PX", 1);
      this.#inStep = true;
      this.#listener.reachable();
    } catch (error) {
      this.#fail(error as Error);
    } finally {
      this.#catchingUp = false;
    }
  }

  #fail({ name, message, code }: NodeJS.ErrnoException): void {
    this.#inStep = false;
    // Redis may quote a command that it refuses, password and all, so only its first word is passed on.
    const why = code ?? (name === "ReplyError" ? message.split(" ")[0] : message);
    this.#listener.unreachable(`Redis: ${why}`);
    // After a failover, dialling again finds the new primary.
    if (why === "READONLY") this.#commands.disconnect(true);
  }
}
