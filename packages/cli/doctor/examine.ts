import { TautlineError } from "../../bytes/index.ts";
import { signalUrl } from "../../client/embed.ts";
import { SIGNAL_PATH } from "../../core/index.ts";
import { rtcUnavailableReason } from "../../rtc/index.ts";
import { createProbeOffer } from "../../rtc/probe.ts";
import { type Measurements, type Plan, quote, type RtcResult, type SocketResult } from "./measurements.ts";
import { logOut, post, type Reply } from "./signalling.ts";
import { probeUdp } from "./udp.ts";
import { probeSocket } from "./websocket.ts";

/** Logs in once, measures every way to the server, and logs out. `url` is the signalling URL. */
export async function examine(url: URL, plan: Plan): Promise<Measurements> {
  const { token, version, origin } = plan;
  const subject = { url: asGiven(url), origin };
  const rtc = rtcUnavailableReason() ? undefined : createProbeOffer();
  const startMs = performance.now();
  const reply = await post(url, { token, version, offer: rtc?.offer }, plan);
  const ms = Math.round(performance.now() - startMs);
  if (reply.outcome !== "accepted") return { ...subject, login: reply };
  const welcome = readWelcome(reply);
  if (!welcome) return { ...subject, login: { outcome: "not-tautline", status: 200 } };

  const { key, transports, answer, node } = welcome;
  const { address, allowOrigin } = reply;
  const login = { outcome: reply.outcome, ms, address, allowOrigin, node: node && quote(asGiven(node), plan) };
  const home = node ?? url;
  // Half the login's time, so that by default a hung request ends before the server gives the login up.
  const later = { ...plan, timeoutMs: plan.timeoutMs / 2 };

  const tryWebSocket = async (): Promise<SocketResult> =>
    transports.includes("websocket") ? probeSocket(home, key, later) : { outcome: "not-offered" };
  const tryWebRtc = async (): Promise<RtcResult> => {
    if (!transports.includes("webrtc")) return { outcome: "not-offered" };
    if (!rtc) return { outcome: "unavailable-here", reason: String(rtcUnavailableReason()) };
    try {
      const access = rtc.accept(answer);
      // The login may have gone through a balancer, whose address is not the node's.
      const atHome = node ? await post(node, { key }, later) : reply;
      return await probeUdp(access, atHome.outcome === "accepted" ? atHome.address : address, home.port, plan.signal);
    } catch (error) {
      if (error instanceof TautlineError && error.code === "bad-answer") {
        return { outcome: "bad-answer", reason: error.message };
      }
      throw error;
    }
  };
  const [websocket, webrtc] = await Promise.all([tryWebSocket(), tryWebRtc()]);

  const logout = await logOut(key, plan, (hello, last) => post(home, hello, last));
  return { ...subject, login, websocket, webrtc, logout };
}

/** Undefined if no Tautline server would have sent it. */
function readWelcome({ fields: { key, transports, answer, url } }: Reply) {
  if (typeof key !== "string" || !/^[\w-]+$/.test(key) || !Array.isArray(transports)) return undefined;
  try {
    const node = url === undefined ? undefined : signalUrl(url as string);
    return { key, transports: transports as unknown[], answer: answer as string, node };
  } catch {
    return undefined;
  }
}

/** The server's address, without a password or query, which may be secret. */
function asGiven({ origin, pathname }: URL): string {
  return origin + pathname.slice(0, -SIGNAL_PATH.length);
}
