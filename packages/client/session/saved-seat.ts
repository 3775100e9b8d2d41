import { decodeJson, type Welcome } from "../../core/index.ts";
import { type Settings, signalUrl } from "../options.ts";
import type { Platform, TabStorage } from "../platform.ts";

/** The key that takes a tab's player back after a reload, and the node that holds the seat. It is stored as JSON. */
export class SavedSeat {
  readonly #url: URL;
  readonly #settings: Settings;
  /** The 1 is the format of what is stored. */
  readonly #name: string;
  /** Undefined without `rejoin`, and where storage is blocked. */
  #storage: TabStorage | undefined;
  #saved: { key?: string; url?: string } = {};

  constructor(url: URL, settings: Settings, platform: Platform) {
    this.#url = url;
    this.#settings = settings;
    this.#name = `tautline.rejoin.1 ${url.origin}${url.pathname}`;
    try {
      const storage = settings.rejoin ? platform.storage?.() : undefined;
      const text = storage?.getItem(this.#name) ?? "";
      this.#saved = decodeJson(text);
      // Storage that can be read may be full. The server would then hold a seat that nobody can take back.
      storage?.setItem(this.#name, text);
      this.#storage = storage;
    } catch {
      // Then this is a new login.
    }
  }

  /** Calls `open` for the node that holds the seat, and if that fails, for the server's own address. */
  async logIn<Opened>(open: (url: URL, changes: Partial<Settings>) => Promise<Opened>): Promise<Opened> {
    const { key, url } = this.#saved;
    const login = this.#storage && { rejoin: key ?? true };
    try {
      const node = login && url && signalUrl(url);
      if (node && node.href !== this.#url.href) {
        return await open(node, { login, timeoutMs: Math.ceil(this.#settings.timeoutMs / 2) });
      }
    } catch {
      // The node may have gone, or be draining.
    }
    return open(this.#url, { login });
  }

  /** With nothing, the next login is a new one. */
  save(welcome?: Welcome): void {
    const key = welcome?.rejoinKey;
    try {
      this.#storage?.setItem(this.#name, JSON.stringify(key ? { key, url: welcome.url } : {}));
    } catch {
      // As above.
    }
  }
}
