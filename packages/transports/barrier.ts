import { isSignalling, type Link, type LinkEnd, type LinkListener, toDatagram } from "../core/index.ts";
import type { BarrierControl, BarrierNews, LinkSource } from "./connector.ts";

/**
 * Hides a direct link from the connection until the server has granted a session, and always filters out signalling
 * datagrams. It lives on the link's thread, which may be a Worker, and the thread that dials controls it.
 */
export class Barrier implements LinkListener {
  readonly link: Link;
  readonly #listener: LinkListener;
  readonly #tell: (news: BarrierNews) => void;
  #lifted = false;

  constructor(source: LinkSource, listener: LinkListener, tell: (news: BarrierNews) => void) {
    this.#listener = listener;
    this.#tell = tell;
    this.link = source.open(this);
  }

  readonly control: BarrierControl = (order) => {
    if (order !== "lift") this.link.send(toDatagram(order));
    else {
      this.#lifted = true;
      this.#listener.linkOpened?.(this.link);
    }
  };

  linkOpened(): void {
    this.#tell("opened");
  }

  linkWritable(link: Link): void {
    this.#listener.linkWritable?.(link);
  }

  linkMessage(link: Link, bytes: Uint8Array, start: number, end: number): void {
    if (!isSignalling(bytes, start, end)) this.#listener.linkMessage(link, bytes, start, end);
    else if (!this.#lifted) this.#tell([...bytes.subarray(start, end)]);
  }

  linkEnded(link: Link, why: LinkEnd): void {
    this.#tell(why);
    this.#listener.linkEnded(link, why);
  }
}
