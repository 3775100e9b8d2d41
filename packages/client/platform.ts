import type { Runtime } from "../core/index.ts";
import type { Connector } from "../transports/index.ts";
import type { Settings } from "./options.ts";
import type { Engine, EngineParts } from "./session/engine.ts";

export interface PageListener {
  visibilityChanged(hidden: boolean): void;
  /** The page is going away, and gets no further task. */
  leaving(): void;
}

/** As `fetch` takes it. */
export interface PostRequest {
  readonly body: string;
  readonly signal: AbortSignal;
  /** True if it is to outlive the page. */
  readonly keepalive: boolean;
  readonly credentials: "include" | undefined;
}

/** The part of `sessionStorage` that is used. */
export interface TabStorage {
  getItem(name: string): string | null;
  setItem(name: string, value: string): void;
}

/** What a session needs that differs between a browser, Node and a simulation. */
export interface Platform {
  readonly runtime: Runtime;
  /** The best first. */
  readonly connectors: readonly Connector[];
  /** Sends a signalling request. Rejects if nothing answers. */
  post(url: URL, request: PostRequest): Promise<{ status: number; text: string }>;
  createEngine(parts: EngineParts, settings: Settings): Promise<Engine> | Engine;
  /** Whether `requestAnimationFrame` may be used. */
  hasFrames(): boolean;
  /** What outlasts a reload of the page. It throws if it is blocked, and so may its methods. */
  storage?(): TabStorage;
  /** Returns a function that stops watching. */
  watchPage?(listener: PageListener): () => void;
}

/** What is the same on every platform that has a real network. */
export const web: Pick<Platform, "post" | "hasFrames"> = {
  async post(url, request) {
    // A text body needs no CORS preflight, which saves a round trip.
    const response = await fetch(url, { method: "POST", ...request });
    return { status: response.status, text: await response.text() };
  },
  hasFrames: () => typeof requestAnimationFrame === "function",
};

export function watchPage(listener: PageListener): () => void {
  if (typeof document !== "object") return () => {};
  const watching = new AbortController();
  const tell = (): void => listener.visibilityChanged(document.visibilityState === "hidden");
  document.addEventListener("visibilitychange", tell, { signal: watching.signal });
  addEventListener("pagehide", () => listener.leaving(), { signal: watching.signal });
  tell();
  return () => watching.abort();
}
