import { decodeJson, type Welcome } from "../../core/index.ts";
import { type Settings, signalUrl } from "../options.ts";
import type { Platform, TabStorage } from "../platform.ts";

type Open<Opened> = (url: URL, changes: Partial<Settings>) => Promise<Opened>;

const ignore = (): void => {};
/** By `Platform.storage`, which is one for each tab. */
const lastLogins = /* @__PURE__ */ new WeakMap<object, Promise<unknown>>();

/** The key that takes a tab's player back after a reload, and the node that holds the seat. It is stored as JSON. */
export class SavedSeat {
  readonly #url: URL;
  readonly #settings: Settings;
  readonly #platform: Platform;
  /** The 1 is the format of what is stored. */
  readonly #name: string;
  /** Undefined without `rejoin`, and where storage is blocked. */
  #storage: TabStorage | undefined;

  constructor(url: URL, settings: Settings, platform: Platform) {
    this.#url = url;
    this.#settings = settings;
    this.#platform = platform;
    this.#name = `tautline.rejoin.1 ${url.origin}${url.pathname}`;
  }

  /** A page's logins take turns, because each changes the key. The last one has the seat. */
  logIn<Opened>(open: Open<Opened>): Promise<Opened> {
    const { storage } = this.#platform;
    if (!this.#settings.rejoin || !storage) return open(this.#url, {});
    const run = (): Promise<Opened> => this.#rejoin(open);
    const login = lastLogins.get(storage)?.then(run) ?? run();
    // Not `login` itself, which would keep its client in memory.
    lastLogins.set(storage, login.then(ignore, ignore));
    return login;
  }

  /** With nothing, the next login is a new one. */
  save(welcome?: Welcome): void {
    const key = welcome?.rejoinKey;
    try {
      this.#storage?.setItem(this.#name, JSON.stringify(key ? { key, url: welcome.url } : {}));
    } catch {
      // Then the next page's is a new login.
    }
  }

  /** Tries the node that holds the seat, and if that fails, the server's own address. */
  async #rejoin<Opened>(open: Open<Opened>): Promise<Opened> {
    let login: object | undefined;
    try {
      const storage = this.#platform.storage?.() as TabStorage;
      const text = storage.getItem(this.#name) ?? "";
      const { key = true, url } = decodeJson(text);
      // Storage that can be read may be full. The server would then hold a seat that nobody can take back.
      storage.setItem(this.#name, text);
      this.#storage = storage;
      login = { rejoin: key };
      const node = url ? signalUrl(url as string) : this.#url;
      if (node.href !== this.#url.href)
        return await open(node, { login, timeoutMs: Math.ceil(this.#settings.timeoutMs / 2) });
    } catch {
      // Storage is blocked, or the node has gone or is draining.
    }
    return open(this.#url, { login });
  }
}
