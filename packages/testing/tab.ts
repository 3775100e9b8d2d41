import type { ClientPlatform, PageListener } from "../client/embed.ts";

/** The browser tab of one simulated client: its storage, and a page that can be closed. */
export class Tab<Options extends { readonly storage?: Map<string, string> }> {
  /** What its client connected with. */
  readonly options: Options;
  readonly platform: Pick<ClientPlatform, "watchPage" | "storage">;
  #page: PageListener | undefined;

  constructor(options: Options & { readonly storage: Map<string, string> }) {
    const { storage } = options;
    this.options = options;
    this.platform = {
      storage: () => ({
        getItem: (name) => storage.get(name) ?? null,
        setItem: (name, value) => storage.set(name, value),
      }),
      watchPage: (listener) => {
        this.#page = listener;
        return () => {
          this.#page = undefined;
        };
      },
    };
  }

  leave(): void {
    this.#page?.leaving();
  }
}
