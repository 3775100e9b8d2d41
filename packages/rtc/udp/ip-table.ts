import { AF_INET, AF_INET6, libc } from "./libc.ts";

/** Past this many addresses all are forgotten, so that forged sources cannot fill memory. */
const MAX_ENTRIES = 32_768;
const INET6_ADDRSTRLEN = 46;
const text = new Uint8Array(INET6_ADDRSTRLEN);

interface Entry {
  readonly host: string;
  /** The address as it lies in memory, and then an IPv6 address's zone. */
  readonly words: Int32Array;
}

/** Turns the IP addresses of one family into text and back, and remembers them, since it is asked for every datagram. */
export class IpTable {
  /** How many 32-bit words an address has. */
  readonly words: number;
  readonly family: number;
  readonly #byHost = new Map<string, Entry>();
  readonly #byHash = new Map<number, Entry>();

  constructor(isIPv6: boolean) {
    this.words = isIPv6 ? 4 : 1;
    this.family = isIPv6 ? AF_INET6 : AF_INET;
  }

  /** The address at `memory[at]`. A `zone` is the index of a link-local address's interface, or 0. */
  hostOf(memory: Int32Array, at: number, zone: number): string {
    const count = this.words;
    let hash = zone;
    for (let index = 0; index < count; index++) hash = Math.imul(hash ^ memory[at + index], 0x9e3779b1);
    // Thirty bits make a key that the engine need not box.
    const known = this.#byHash.get(hash >> 2);
    let same = known !== undefined && known.words[count] === zone;
    for (let index = 0; same && index < count; index++) same = known?.words[index] === memory[at + index];
    if (same) return (known as Entry).host;

    const words = Int32Array.of(...memory.subarray(at, at + count), zone);
    const host = libc().inet_ntop(this.family, words, text, text.length) + (zone ? `%${zone}` : "");
    remember(this.#byHash, hash >> 2, { host, words });
    return host;
  }

  /** An address's words, and then its zone. Undefined if it is no literal of this family. */
  wordsOf(host: string): Int32Array | undefined {
    const known = this.#byHost.get(host);
    if (known) return known.words;
    const [address, zone] = host.split("%");
    const words = new Int32Array(this.words + 1);
    if (libc().inet_pton(this.family, address, words) !== 1) return undefined;
    if (zone) words[this.words] = Number(zone) || libc().if_nametoindex(zone);
    remember(this.#byHost, host, { host, words });
    return words;
  }
}

function remember<Key>(entries: Map<Key, Entry>, key: Key, entry: Entry): void {
  if (entries.size === MAX_ENTRIES) entries.clear();
  entries.set(key, entry);
}
