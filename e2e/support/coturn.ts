import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findOnPath } from "../../scripts/find-browser.mjs";
import { freePort } from "./free-port.ts";
import { Program } from "./program.ts";

/** Where coturn relays from, which tells its datagrams from a browser's own. Only Linux has it on loopback by default. */
export const TURN_HOST = "127.0.0.2";
const ACCOUNT = { username: "player", credential: "only-for-tests" };

export const hasCoturn = (): boolean => process.platform === "linux" && findOnPath(["turnserver"]) !== undefined;

/** A real TURN server, which listens on loopback and relays to 127.0.0.1 alone. Call `stop` whatever happens. */
export class Coturn {
  readonly #folder = mkdtempSync(join(tmpdir(), "tautline-coturn-"));
  #program: Program | undefined;

  /** Resolves to its entry for `iceServers`, which browsers reach over `protocol` and in no other way. */
  async start(protocol: "udp" | "tcp"): Promise<{ urls: string } & typeof ACCOUNT> {
    const port = await freePort();
    const options = [
      ["-n", "--verbose", "--log-file=stdout", "--relay-threads=1"], // -n: read no configuration file
      [`--pidfile=${join(this.#folder, "pid")}`, `--db=${join(this.#folder, "db")}`],
      [`--listening-ip=${TURN_HOST}`, `--listening-port=${port}`, `--relay-ip=${TURN_HOST}`],
      [protocol === "udp" ? "--no-tcp" : "--no-udp", "--no-tls", "--no-dtls", "--no-cli", "--no-stun"],
      ["--allow-loopback-peers", "--denied-peer-ip=0.0.0.0-255.255.255.255", "--allowed-peer-ip=127.0.0.1"],
      ["--lt-cred-mech", "--realm=tautline.test", `--user=${ACCOUNT.username}:${ACCOUNT.credential}`],
    ];
    this.#program = new Program(options.flat(), { command: "turnserver" });
    await this.#program.prints(new RegExp(`${protocol} listener opened`, "i"));
    return { urls: `turn:${TURN_HOST}:${port}?transport=${protocol}`, ...ACCOUNT };
  }

  async stop(): Promise<void> {
    await this.#program?.stop();
    rmSync(this.#folder, { recursive: true });
  }
}
