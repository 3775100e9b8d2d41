import type { Relay } from "tautline/netsim";
import { prerequisite } from "../scripts/prerequisite.ts";
import { Coturn, hasCoturn, TURN_HOST } from "./support/coturn.ts";
import { expect, test } from "./support/test.ts";

test.skip(!prerequisite("coturn, on Linux", hasCoturn()), "coturn is not installed");

/** Well under the time that a browser takes to repeat a check, so that the TURN server loses one at most. */
const FIREWALL_POLL_MS = 10;

/** Makes the relay a firewall that passes UDP from the TURN server alone, until the returned function is called. */
function passOnlyTurn(relay: Relay): () => void {
  relay.set({ loss: 1 });
  const timer = setInterval(() => {
    for (const flow of relay.flows) if (flow.client.host === TURN_HOST) flow.set({ loss: 0 });
  }, FIREWALL_POLL_MS);
  return () => clearInterval(timer);
}

/** In the page: the browser's own end of the path that it has chosen. */
async function chosenCandidate(): Promise<unknown> {
  const [connection] = probe.peerConnections.filter(({ connectionState }) => connectionState === "connected");
  const stats = await connection.getStats();
  const transport = [...stats.values()].find(({ type }) => type === "transport");
  return stats.get(stats.get(transport.selectedCandidatePairId).localCandidateId);
}

for (const protocol of ["udp", "tcp"] as const) {
  test(`a player whose own UDP is blocked gets WebRTC through TURN over ${protocol}`, async ({ play, relay }) => {
    const coturn = new Coturn();
    const stopFirewall = passOnlyTurn(relay);
    try {
      const match = await play({ client: { iceServers: [await coturn.start(protocol)] } });
      await match.on("webrtc");
      await match.start();
      await match.flow();
      await match.expectIntact();
      await match.on("webrtc");

      // Its type is "prflx" and not "relay", because the firewall changes the address that the server sees.
      expect(await match.player.run(chosenCandidate)).toMatchObject({ relayProtocol: protocol });
      const flow = relay.flowAt(Number(match.peer.linkAddress?.split(":")[1]));
      expect(flow?.client.host).toBe(TURN_HOST);
      const direct = relay.flows.filter(({ client }) => client.host !== TURN_HOST);
      expect(direct.length, "the browser tried the direct path too").toBeGreaterThan(0);
      for (const { down } of direct) expect(down.stats.packets).toBe(0);
      await match.expectCleanClose();
    } finally {
      stopFirewall();
      await coturn.stop();
    }
  });
}
