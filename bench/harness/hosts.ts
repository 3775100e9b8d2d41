import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readlinkSync } from "node:fs";

export const SERVER = { device: "eth1", address: "10.77.0.1" };
export const CLIENT = { device: "eth0", address: "10.77.0.2" };

export interface ServerHost {
  /** Put before a command line to run it on the server host. */
  enter: string[];
  close(): void;
}

/** Put before a command line to run it on the client host: a new network namespace, which goes when its processes do. */
export function isolate(): string[] {
  return process.getuid?.() === 0 ? ["unshare", "--net"] : ["unshare", "--user", "--map-root-user", "--net"];
}

/** Guards the machine's real network, should the part that rewires interfaces be started by hand. */
export function checkIsolated(): void {
  if (readlinkSync("/proc/self/ns/net") === readlinkSync(`/proc/${process.ppid}/ns/net`)) {
    throw new Error("This must run in a network namespace of its own: use `npm run bench`");
  }
}

/** Makes the server's namespace, gives it one of this namespace's two TUN devices, and brings both hosts up. */
export async function wireHosts(congestionControl: string): Promise<ServerHost> {
  // It keeps the namespace alive until its input closes, which it does when this process ends in any way.
  const keeper = spawn("unshare", ["--net", "sh", "-c", "echo; exec cat"], { stdio: ["pipe", "pipe", "inherit"] });
  await once(keeper.stdout, "data");
  const enter = ["nsenter", `--target=${keeper.pid}`, "--net"];
  execFileSync("ip", ["link", "set", SERVER.device, "netns", String(keeper.pid)]);
  for (const [prefix, { device, address }] of [[[], CLIENT] as const, [enter, SERVER] as const]) {
    // Browsers need a default route to gather candidates. Without the sysctl, one connection's losses slow the next.
    const script = `ip link set lo up
      ip address add ${address}/32 dev ${device}
      ip link set ${device} txqueuelen 10000 up
      ip route add default dev ${device} congctl "$0"
      echo 1 > /proc/sys/net/ipv4/tcp_no_metrics_save`;
    const [command, ...args] = [...prefix, "sh", "-ec", script, congestionControl];
    execFileSync(command, args);
  }
  return { enter, close: () => keeper.kill() };
}
