import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { prerequisite } from "./prerequisite.ts";

/** A Linux network namespace. It has loopback and its links, and reaches nothing else. */
export class TestHost {
  readonly name = `tautline-${randomBytes(4).toString("hex")}`;
  /** Put before a command to run it on this host. */
  readonly prefix = ["ip", "netns", "exec", this.name];

  constructor() {
    execFileSync("ip", ["netns", "add", this.name]);
    this.run("ip link set lo up");
  }

  /** Runs shell commands on this host, such as `ip` or `nft`, and throws if one fails. */
  run(script: string): string {
    return execFileSync("ip", [...this.prefix.slice(1), "sh", "-ec", script], { encoding: "utf8" });
  }

  /** Joins this host to another by a link that is called `device` at both ends. The addresses are like `10.0.0.1/24`. */
  link(other: TestHost, address: string, otherAddress: string, device = "eth0"): void {
    this.run(`ip link add ${device} type veth peer name ${device} netns ${other.name}`);
    this.run(`ip address add ${address} dev ${device}; ip link set ${device} up`);
    other.run(`ip address add ${otherAddress} dev ${device}; ip link set ${device} up`);
  }

  /** End its processes first. */
  remove(): void {
    execFileSync("ip", ["netns", "delete", this.name]);
  }
}

/** Whether tests on a `TestHost` can run. */
export function canMakeHosts(): boolean {
  const works = process.getuid?.() === 0 && spawnSync("ip", ["netns", "list"]).status === 0;
  return prerequisite("iproute2 and nftables, and run as root", works && spawnSync("nft", ["--version"]).status === 0);
}
