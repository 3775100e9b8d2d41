// HTTPS for pages that connect directly, with a self-signed certificate.

import { once } from "node:events";
import { request as forward, type RequestListener } from "node:http";
import { createServer, type Server } from "node:https";
import type { AddressInfo } from "node:net";
import { createIdentity } from "../packages/rtc/index.ts";

export function createHttpsServer(listener?: RequestListener): Server {
  const { key, certificate } = createIdentity();
  return createServer({ key: key.export({ type: "pkcs8", format: "pem" }), cert: String(certificate) }, listener);
}

/** Serves the test page again, over HTTPS. */
export async function serveHttpsSite(): Promise<{ url: string; close(): void }> {
  const server = createHttpsServer((request, response) => {
    const upstream = forward(new URL(request.url as string, process.env.TAUTLINE_TEST_SITE), (answer) => {
      answer.pipe(response.writeHead(answer.statusCode as number, answer.headers));
    });
    upstream.on("error", () => response.destroy()).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = (): void => server.close().closeAllConnections();
  return { url: `https://127.0.0.1:${(server.address() as AddressInfo).port}/`, close };
}
