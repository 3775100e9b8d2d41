import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer as createHttpsServer } from "node:https";
import { type AddressInfo, connect as connectTcp } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect as connectTls } from "node:tls";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { prerequisite } from "../../scripts/prerequisite.ts";
import { createServer } from "./index.ts";

const run = promisify(execFile);
const host = "127.0.0.1";
const hasOpenssl = prerequisite("openssl", spawnSync("openssl", ["version"]).status === 0);

/** A program of its own, because Node reads the certificates that it trusts only as it starts. */
const PLAYER = `
  import { connect } from ${JSON.stringify(new URL("../client/node.ts", import.meta.url))};
  const url = process.argv[1];
  console.log(await (await fetch(url)).text());
  for (const transport of ["webrtc", "websocket"]) {
    const client = await connect(url, { protocol: {}, transports: [transport] });
    console.log(client.transport, (await client.rooms.create({ name: "den" })).name);
    await client.close();
  }
`;

/** The paths of a new self-signed certificate for `host` and of its key, which go when the test ends. */
async function makeCertificate(): Promise<{ cert: string; key: string }> {
  const folder = mkdtempSync(join(tmpdir(), "tautline-https-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:${host}`;
  await run("openssl", [...request.split(" "), "-out", cert, "-keyout", key]);
  return { cert, key };
}

test.skipIf(!hasOpenssl)("on the user's HTTPS server both transports work, with UDP on a port of its own", async () => {
  const { cert, key } = await makeCertificate();
  const tls = { cert: readFileSync(cert), key: readFileSync(key) };
  const https = createHttpsServer(tls, (_, response) => response.end("mine")).listen(0, host);
  const server = createServer({ protocol: {} });
  onTestFinished(async () => {
    await server.close();
    https.close().closeAllConnections();
  });
  await server.listen({ server: https, port: 0 });

  const url = `https://${host}:${(https.address() as AddressInfo).port}`;
  const { stdout } = await run(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", PLAYER, url], {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: cert },
    timeout: 30_000,
  });
  expect(stdout).toBe("mine\nwebrtc den\nwebsocket den\n");
});

test.skipIf(!hasOpenssl)(
  "a silent connection to it is closed, and one that has spoken TLS is not",
  async () => {
    const { cert, key } = await makeCertificate();
    const tls = { cert: readFileSync(cert), key: readFileSync(key) };
    const https = createHttpsServer(tls, (_, response) => response.end("mine")).listen(0, host);
    const server = createServer({ protocol: {}, limits: { handshakeTimeoutMs: 1500 } });
    onTestFinished(() => server.close().then(() => https.close().closeAllConnections()));
    const { port } = await server.listen({ server: https });
    const spoken = connectTls({ port, host, ca: tls.cert });
    await once(spoken, "secureConnect");
    // It is the later of the two, so the other's time is up as well when it closes.
    await once(connectTcp(port, host).resume(), "close");
    spoken.write("GET / HTTP/1.1\r\nHost: test\r\n\r\n");
    expect(`${await once(spoken, "data")}`).toContain("mine");
  },
  25_000,
);
