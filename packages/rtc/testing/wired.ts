import { randomBytes } from "node:crypto";
import { DIRECT_UFRAG_PREFIX } from "../../core/index.ts";
import { createDrops } from "../channel.ts";
import { RtcConnection } from "../connection.ts";
import { dtlsContext } from "../dtls-context.ts";
import { IceLiteAgent } from "../ice-lite-agent.ts";
import { AddressTable, type RemoteAddress } from "../remote-address.ts";
import { type Credentials, createCredentials, parseDescription, writeAnswer, writeOffer } from "../sdp.ts";
import { bindingRequest, TRANSACTION_BYTES } from "../stun.ts";
import { Watched } from "./messages.ts";

export const HANDSHAKE_TIMEOUT_MS = 5000;

/** A server with real DTLS and no socket. Addresses are only labels, and a test moves each datagram itself. */
export class WiredServer {
  readonly drops = createDrops();
  readonly sent: { bytes: Buffer; host: string; port: number }[] = [];
  readonly agent = new IceLiteAgent(this.drops, (bytes, start, end, host, port) => {
    this.sent.push({ bytes: Buffer.from(bytes.subarray(start, end)), host, port });
  });

  receive(bytes: Buffer, host: string, port: number): void {
    this.agent.receive(bytes, host, port, performance.now());
  }

  /** Removes and returns what was sent to an address. */
  take(host: string, port: number): Buffer[] {
    const all = this.sent.splice(0);
    this.sent.push(...all.filter((sent) => sent.host !== host || sent.port !== port));
    return all.filter((sent) => sent.host === host && sent.port === port).map((sent) => sent.bytes);
  }
}

/** What a direct client makes up for the server. */
export function directCredentials(): Credentials {
  const ufrag = DIRECT_UFRAG_PREFIX + randomBytes(42).toString("hex");
  return { ufrag, password: ufrag };
}

export function checkOf(username: string, password: string, nominates = false): Buffer {
  const transaction = randomBytes(TRANSACTION_BYTES);
  return bindingRequest({ transaction, username, password, tieBreaker: new Uint8Array(8), nominates });
}

/** A peer of a `WiredServer`, with both ends of its channel. */
export class WiredPeer {
  readonly client = new Watched();
  readonly server = new Watched();
  /** What the client has sent and the server has yet to see. */
  readonly outbox: Buffer[] = [];
  host = "127.0.0.9";
  port: number;
  readonly #wired: WiredServer;
  readonly #address: RemoteAddress<RtcConnection>;
  readonly #username: string;
  readonly #password: string;

  /** With the fingerprint of the server's identity it dials directly, and `server` hears nothing. */
  constructor(wired: WiredServer, port: number, direct?: Uint8Array) {
    this.#wired = wired;
    this.port = port;
    const { sha256 } = dtlsContext();
    const local = direct ? directCredentials() : IceLiteAgent.createCredentials();
    const offer = parseDescription(writeOffer(createCredentials(8), sha256), "offer");
    const answer = parseDescription(
      writeAnswer(local, direct ?? sha256, offer, [{ host: "127.0.0.1", port: 1 }]),
      "answer",
    );
    this.#username = `${local.ufrag}:${offer.ufrag}`;
    this.#password = local.password;
    if (!direct) this.server.link = wired.agent.expect(local, offer, HANDSHAKE_TIMEOUT_MS, this.server);

    const send = (bytes: Uint8Array, start: number, end: number) =>
      this.outbox.push(Buffer.from(bytes.subarray(start, end)));
    const connection = new RtcConnection(
      { drops: createDrops(), addresses: new AddressTable(), send },
      this.client,
      () => {},
    );
    connection.begin(answer, "server", HANDSHAKE_TIMEOUT_MS);
    this.#address = connection.addressOf("127.0.0.1", 1) as RemoteAddress<RtcConnection>;
    this.#address.validated = true;
    connection.checked(this.#address, true, performance.now());
    this.client.link = connection;
  }

  check(nominates = false): Buffer {
    return checkOf(this.#username, this.#password, nominates);
  }

  /** Moves what the client has sent to the server. */
  up(): void {
    for (const bytes of this.outbox.splice(0)) this.#wired.receive(bytes, this.host, this.port);
  }

  /** Moves the DTLS datagrams that the server has sent to this address to the client. */
  down(datagrams: Buffer[] = this.#wired.take(this.host, this.port)): void {
    for (const bytes of datagrams)
      if (bytes[0] > 3) this.#address.owner.receive(bytes, this.#address, performance.now());
  }

  exchange(roundTrips = 1): void {
    for (let trip = 0; trip < roundTrips; trip++) {
      this.up();
      this.down();
    }
  }

  /** Runs the handshake for this many round trips. The client opens in 3, the server in 4, and 5 leave quiet. */
  connect(roundTrips = 5): this {
    this.outbox.push(this.check());
    this.exchange(roundTrips);
    return this;
  }

  close(): void {
    this.client.link.close();
    this.server.link?.close();
  }
}
