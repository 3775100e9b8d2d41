import { parseDirectUrl, writeDirectAnswer } from "../../client/embed.ts";
import { rtcUnavailableReason } from "../../rtc/index.ts";
import { createProbeOffer, probePaths } from "../../rtc/probe.ts";
import { nodeRuntime } from "../../runtime/node.ts";
import { carriesChannel } from "./diagnose-path.ts";
import { callDirectly } from "./direct-call.ts";
import type { Measurements, Plan, RtcResult } from "./measurements.ts";
import { logOut } from "./signalling.ts";
import { summarize } from "./udp.ts";

const NOT_TRIED = { outcome: "not-tried" } as const;

/** For a `directUrl` that `connect` takes. The login needs a working channel, so here the path is probed first. */
export async function examineDirect(directUrl: string, plan: Plan): Promise<Measurements> {
  const server = parseDirectUrl(directUrl);
  const url = `tautline://${server.host}:${server.port}/${server.fingerprint}`;
  const reason = rtcUnavailableReason();
  if (reason) return { url, login: NOT_TRIED, webrtc: { outcome: "unavailable-here", reason } };

  const { offer, accept } = createProbeOffer();
  const access = accept(writeDirectAnswer(offer, server, nodeRuntime));
  const [result] = await probePaths(access, access.candidates, plan.signal);
  const path = summarize(access.candidates[0], true, result);
  const webrtc: RtcResult = { outcome: "probed", addresses: [path] };
  if (!carriesChannel(path) || plan.signal.aborted) return { url, login: NOT_TRIED, webrtc };

  const startMs = performance.now();
  const reply = await callDirectly(server, { token: plan.token, version: plan.version }, plan);
  if (reply.outcome !== "accepted") return { url, login: reply, webrtc };
  const login = {
    outcome: reply.outcome,
    ms: Math.round(performance.now() - startMs),
    address: access.candidates[0].host,
  };
  const logout = await logOut(String(reply.key), plan, (hello, last) => callDirectly(server, hello, last));
  return { url, login, webrtc, logout };
}
