import { createServer, type IncomingMessage, request, type Server } from "node:http";

/**
 * A reverse proxy as nginx is by default: it passes requests, without their `Upgrade` and `Connection` headers.
 * `pick` gives the loopback port for each request, and `edit` may change the answer's headers.
 */
export function plainProxy(pick: () => number, edit: (answer: IncomingMessage) => void = () => {}): Server {
  return createServer((incoming, outgoing) => {
    const { upgrade: _upgrade, connection: _connection, ...headers } = incoming.headers;
    const { method, url: path } = incoming;
    const passed = request({ host: "127.0.0.1", port: pick(), method, path, headers, agent: false }, (answer) => {
      edit(answer);
      answer.pipe(outgoing.writeHead(answer.statusCode as number, answer.headers));
    });
    incoming.pipe(passed.on("error", () => outgoing.writeHead(502).end("Bad Gateway")));
  });
}
