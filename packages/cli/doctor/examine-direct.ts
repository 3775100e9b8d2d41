import { canonicalIp, joinHostPort, rtcUnavailableReason, splitHostPort } from "../../rtc/index.ts";
import { answerDirectly, createProbeOffer, probePaths } from "../../rtc/probe.ts";
import { carriesChannel } from "./diagnose-path.ts";
import { callDirectly, type DirectServer } from "./direct-call.ts";
import type { Measurements, Plan, RtcResult } from "./measurements.ts";
import { logOut } from "./signalling.ts";
import { summarize } from "./udp.ts";

const NOT_TRIED = { outcome: "not-tried" } as const;

/** For a `directUrl` that `connect` takes. The login needs a working channel, so here the path is probed first. */
export async function examineDirect(directUrl: string, plan: Plan): Promise<Measurements> {
  const server = readDirectUrl(directUrl);
  const url = `tautline://${joinHostPort(server.host, server.port)}/${server.sha256.toString("hex")}`;
  const reason = rtcUnavailableReason();
  if (reason) return { url, login: NOT_TRIED, webrtc: { outcome: "unavailable-here", reason } };

  const { offer, accept } = createProbeOffer();
  const access = accept(answerDirectly(offer, server, server.sha256));
  const [result] = await probePaths(access, access.candidates, plan.signal);
  const path = summarize(access.candidates[0], true, result);
  const webrtc: RtcResult = { outcome: "probed", addresses: [path] };
  if (!carriesChannel(path) || plan.signal.aborted) return { url, login: NOT_TRIED, webrtc };

  const startMs = performance.now();
  const reply = await callDirectly(server, { token: plan.token, version: plan.version }, plan);
  if (reply.outcome !== "accepted") return { url, login: reply, webrtc };
  const login = { outcome: reply.outcome, ms: Math.round(performance.now() - startMs), address: server.host };
  const logout = await logOut(String(reply.key), plan, (hello, last) => callDirectly(server, hello, last));
  return { url, login, webrtc, logout };
}

function readDirectUrl(directUrl: string): DirectServer {
  const { host: hostAndPort, pathname } = new URL(directUrl.trim());
  const { host, port } = splitHostPort(hostAndPort);
  return { host: canonicalIp(host), port: port as number, sha256: Buffer.from(pathname.replace(/[/:]/g, ""), "hex") };
}
