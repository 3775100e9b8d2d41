import { request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { SIGNAL_PATH, WIRE_VERSION } from "../core/index.ts";
import { refuseUpgrade } from "../server/embed.ts";
import type { GamePorts } from "./messages.ts";

const host = "127.0.0.1";
const NO_SERVER = "The game's server is not running. Its error is in the terminal";

/** True for a login or a fallback WebSocket. Vite's own paths start with `/@`, and one may end in the package's name. */
export function isForGame({ url = "" }: IncomingMessage): boolean {
  return url.split("?")[0].endsWith(SIGNAL_PATH) && !url.includes("/@");
}

/** Passes a request on to the game's process. With no `ports`, it is refused as a server would refuse it. */
export function forwardRequest(request: IncomingMessage, response: ServerResponse, ports?: GamePorts): void {
  const refuse = (): void => {
    if (response.headersSent) response.destroy();
    else {
      response.writeHead(503, { "content-type": "application/json", "access-control-allow-origin": "*" });
      response.end(JSON.stringify({ wire: WIRE_VERSION, code: "server-starting", message: NO_SERVER }));
    }
  };
  if (!ports) {
    refuse();
    return;
  }
  // With `server.https` Vite speaks HTTP/2, whose pseudo-headers HTTP/1 cannot carry.
  const headers = Object.fromEntries(Object.entries(request.headers).filter(([name]) => !name.startsWith(":")));
  const { method, url: path } = request;
  const onward = httpRequest({ host, port: ports.requests, method, path, headers, agent: false }, (answer) => {
    const { connection, "keep-alive": keepAlive, "transfer-encoding": encoding, ...fields } = answer.headers;
    pipeline(answer, response.writeHead(answer.statusCode ?? 502, fields), () => {});
  });
  request.pipe(onward.on("error", refuse));
  response.on("close", () => onward.destroy());
}

export function forwardUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer, ports?: GamePorts): void {
  if (!ports) {
    refuseUpgrade(socket, "503 Service Unavailable");
    return;
  }
  const onward = connect({ host, port: ports.upgrades, noDelay: true });
  const fields = request.rawHeaders.map((text, index) => `${text}${index % 2 ? "\r\n" : ": "}`).join("");
  onward.write(`${request.method} ${request.url} HTTP/1.1\r\n${fields}\r\n`, "latin1");
  onward.write(head);
  pipeline(socket, onward, socket, () => {});
}
