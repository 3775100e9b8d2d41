import type { Candidate } from "../../rtc/index.ts";
import { type PathResult, type ProbeAccess, probePaths } from "../../rtc/probe.ts";
import { type RtcResult, roundTrip, type UdpAddress } from "./measurements.ts";
import { announcedTargets, guessedTargets, isSame } from "./targets.ts";

/** Probes what a server announces, and beside that the host and port of its URL. */
export async function probeUdp(
  access: ProbeAccess,
  serverHost: string,
  urlPort: string,
  signal: AbortSignal,
): Promise<RtcResult> {
  const announced = access.candidates.filter((one, at, all) => all.findIndex((other) => isSame(one, other)) === at);
  const guessed = guessedTargets(announced, serverHost, urlPort);
  const targets = [...announcedTargets(announced, serverHost), ...guessed];
  const results = await probePaths(access, targets, signal);
  const addresses = [...announced, ...guessed].map((address) =>
    summarize(address, announced.includes(address), results[targets.indexOf(address)]),
  );
  const works = addresses.some(({ announced, outcome }) => announced && outcome === "answered");
  return { outcome: "probed", addresses: works ? addresses.filter(({ announced }) => announced) : addresses };
}

export function summarize(address: Candidate, announced: boolean, result: PathResult | undefined): UdpAddress {
  if (result?.outcome !== "answered") return { ...address, announced, ...(result ?? { outcome: "not-tried" }) };
  const { rttsMs, ...rest } = result;
  const rttMs = rttsMs.length > 0 ? roundTrip(rttsMs) : undefined;
  return { ...address, announced, ...rest, lost: result.sent - rttsMs.length, rttMs };
}
