import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { TautlineError } from "../bytes/index.ts";
import {
  closeReason,
  decodeJson,
  type Fields,
  KEY_PROTOCOL_PREFIX,
  MAX_DATAGRAM_BYTES,
  Refusal,
  SOCKET_PROTOCOL,
  type Transport,
  toCloseReason,
  type Welcome,
  WIRE_VERSION,
} from "../core/index.ts";
import { canonicalIp, joinHostPort, type RtcEndpoint } from "../rtc/index.ts";
import type { Admission } from "./admission.ts";
import { ChannelLink, SocketLink } from "./links.ts";
import type { Settings } from "./options.ts";
import type { Announcer } from "./public-address.ts";
import type { Session } from "./session.ts";

/** Any other refusal is 403. Clients go by the code in the body; the status is for proxies and logs. */
const STATUS = new Map([
  ["bad-request", 400],
  ["bad-offer", 400],
  ["unauthorized", 401],
  ["handshake-timeout", 408],
  ["resume-refused", 410],
  ["body-too-large", 413],
  ["too-many-connections", 429],
  ["internal-error", 500],
  ["server-full", 503],
  ["server-closed", 503],
  ["server-draining", 503],
  ["too-many-handshakes", 503],
]);

/** The HTTP side of a server: the signalling POST and the WebSocket upgrade. */
export class Signalling {
  /** Set once the UDP port is bound. */
  rtc: { readonly endpoint: RtcEndpoint; readonly announcer: Announcer } | undefined;
  /** In a cluster, this node's own address. */
  url: string | undefined;
  onRefusal: (code: string) => void = () => {};
  readonly #settings: Settings;
  readonly #admission: Admission;
  readonly #report: (error: unknown) => void;
  readonly #sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_DATAGRAM_BYTES,
    handleProtocols: () => SOCKET_PROTOCOL,
  });

  constructor(settings: Settings, admission: Admission, report: (error: unknown) => void) {
    this.#settings = settings;
    this.#admission = admission;
    this.#report = report;
  }

  async request(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // Any page may read a refusal, so that it can say why. `origins` is enforced below, and no cookie is involved.
    response.setHeader("access-control-allow-origin", "*");
    if (request.method === "OPTIONS") {
      const allowed = { "access-control-allow-headers": "*", "access-control-allow-private-network": "true" };
      response.writeHead(204, allowed).end();
      return;
    }
    let status = 200;
    let body: object;
    try {
      if (request.method !== "POST") throw new Refusal("bad-request", "This is Tautline's signalling: use connect()");
      this.#checkOrigin(request);
      body = await this.#greet(decodeJson(await this.#readBody(request)), request);
    } catch (error) {
      const known = error instanceof Refusal;
      if (!known) this.#report(error);
      this.onRefusal(known ? error.code : "internal-error");
      body = known
        ? { code: error.code, message: error.message }
        : { code: "internal-error", message: "The server failed" };
      status = known ? (STATUS.get(error.code) ?? 403) : 500;
    }
    // What is left of a refused body is not read, so the connection cannot be used again.
    if (!request.complete) response.setHeader("connection", "close");
    response.writeHead(status, { "content-type": "application/json", "cache-control": "no-store" });
    response.end(JSON.stringify({ wire: WIRE_VERSION, ...body }));
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const offered = String(request.headers["sec-websocket-protocol"]).split(/\s*,\s*/);
    let session: Session;
    try {
      if (!this.#transports().includes("websocket") || !offered.includes(SOCKET_PROTOCOL))
        throw new Refusal("bad-request");
      this.#checkOrigin(request);
      const key = offered.find((name) => name.startsWith(KEY_PROTOCOL_PREFIX))?.slice(KEY_PROTOCOL_PREFIX.length);
      session = this.#admission.resume(key);
    } catch {
      refuseUpgrade(socket, "403 Forbidden");
      return;
    }
    const { remoteAddress = "", remotePort = 0 } = request.socket;
    const address = joinHostPort(canonicalIp(remoteAddress), remotePort);
    this.#sockets.handleUpgrade(request, socket, head, (opened) =>
      session.addLink(new SocketLink(opened, address, session)),
    );
  }

  async #greet(hello: Fields, request: IncomingMessage): Promise<Partial<Welcome>> {
    const admission = this.#admission;
    if (typeof hello.wire !== "number") throw new Refusal("bad-request", "The body is not Tautline's: use connect()");
    if (hello.wire !== WIRE_VERSION) {
      const versions = `The server speaks Tautline wire version ${WIRE_VERSION} and the client ${hello.wire}`;
      throw new Refusal("version-mismatch", `${versions}: update the older one`);
    }
    if (hello.key !== undefined) {
      const session = admission.resume(hello.key);
      if (hello.leave) session.end(toCloseReason(hello.leave, "client-closed", "the client left"));
      else if (hello.offer !== undefined && !session.handshaking) admission.checkPending();
      return hello.leave ? {} : { answer: this.#answer(session, hello.offer, request) };
    }

    const { resumeWindowMs, limits, trustedProxies } = this.#settings;
    const session = await admission.login(hello, {
      address: trustedProxies.clientOf(request),
      headers: request.headers,
    });
    const { messageBytes, clientMessageBytes, backlogBytes } = limits;
    try {
      if (request.socket.destroyed) throw new Refusal("client-closed");
      const answer = this.#answer(session, hello.offer, request);
      const sizes = { messageBytes, clientMessageBytes, backlogBytes };
      const { id, key } = session;
      return { id, key, url: this.url, transports: this.#transports(), answer, resumeWindowMs, ...sizes };
    } catch (error) {
      session.end(closeReason("client-closed", "the login was not completed"));
      throw error;
    }
  }

  #answer(session: Session, offer: unknown, request: IncomingMessage): string | undefined {
    if (!this.rtc || typeof offer !== "string") return undefined;
    const candidates = this.rtc.announcer.candidates(canonicalIp(request.socket.localAddress ?? ""));
    try {
      const { answer, channel } = this.rtc.endpoint.accept(offer, candidates);
      session.addLink(new ChannelLink(channel, session));
      return answer;
    } catch (error) {
      throw error instanceof TautlineError && error.code === "bad-offer"
        ? new Refusal(error.code, error.message)
        : error;
    }
  }

  #transports(): Transport[] {
    return this.#settings.transports.filter((transport) => transport === "websocket" || this.rtc);
  }

  /** A program that is not a page sends no origin, and could send any. */
  #checkOrigin({ headers: { origin } }: IncomingMessage): void {
    if (origin === undefined || (this.#settings.origins?.includes(origin) ?? true)) return;
    throw new Refusal("origin-refused", "This page's origin is not among the server's `origins`");
  }

  #readBody(request: IncomingMessage): Promise<Buffer> {
    const { signallingBytes, handshakeTimeoutMs } = this.#settings.limits;
    const chunks: Buffer[] = [];
    let size = 0;
    let timer: NodeJS.Timeout;
    return new Promise<Buffer>((resolve, reject) => {
      const refuse = (code: string, message: string): void => reject(new Refusal(code, message));
      const tooLarge = (): void =>
        refuse("body-too-large", `The login is over limits.signallingBytes (${signallingBytes} B)`);
      timer = setTimeout(() => refuse("handshake-timeout", "The login took too long to arrive"), handshakeTimeoutMs);
      if (Number(request.headers["content-length"]) > signallingBytes) tooLarge();
      request.on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (size > signallingBytes) tooLarge();
        else chunks.push(chunk);
      });
      request.on("end", () => resolve(Buffer.concat(chunks)));
      request.on("error", () => refuse("bad-request", "The login broke off"));
    }).finally(() => clearTimeout(timer));
  }
}

export function refuseUpgrade(socket: Duplex, status: string): void {
  socket.on("error", () => {});
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
}
