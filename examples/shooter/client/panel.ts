import type { Client } from "tautline/client";
import type { Protocol } from "../shared/protocol.ts";
import { byId, element } from "./dom.ts";

/** Round trip in ms, jitter in ms, and loss in percent each way. */
const PRESETS = { LAN: [0, 0, 0], "Wi-Fi": [30, 10, 2], "4G": [100, 25, 5], Awful: [250, 50, 20] };
const UNITS = ["ms", "ms", "%"];

export function showsGhost(): boolean {
  return !byId("panel").hidden && byId("ghost").checked;
}

/** The network panel: it spoils this player's link, and turns off what makes up for that. */
export function setUpPanel(client: Client<Protocol>, world: { prediction: boolean; interpolation: boolean }): void {
  const panel = byId("panel");
  const sliders = [byId("rtt"), byId("jitter"), byId("loss")];
  const presets = Object.entries(PRESETS).map(([name, values]) => {
    const button = byId("presets").appendChild(element("button", name));
    button.onclick = () => {
      for (const [index, slider] of sliders.entries()) slider.valueAsNumber = values[index];
      apply();
    };
    return { button, values };
  });

  function label(): void {
    for (const [index, slider] of sliders.entries()) {
      (slider.nextElementSibling as Element).textContent = `${slider.value} ${UNITS[index]}`;
    }
    for (const { button, values } of presets) {
      button.setAttribute("aria-pressed", String(values.every((value, at) => value === sliders[at].valueAsNumber)));
    }
  }

  async function apply(): Promise<void> {
    const [rttMs, jitterMs, lossPercent] = sliders.map((slider) => slider.valueAsNumber);
    const fec = byId("fec").checked;
    label();
    world.prediction = byId("prediction").checked;
    world.interpolation = byId("interpolation").checked;
    client.setFec(fec ? "adaptive" : "off");
    const reply = await client.request("network", { rttMs, jitterMs, lossPercent, fec }).catch(() => undefined);
    if (!reply) return;
    byId("impairment").disabled = !reply.impaired;
    byId("panel-note").textContent = reply.impaired
      ? "Added to your real UDP packets, both ways."
      : "Off: your packets do not pass through a UDP relay.";
  }

  panel.oninput = label;
  panel.onchange = apply;
  // A new link is a new flow in the relay, and starts unspoiled.
  for (const event of ["transport", "resumed"] as const)
    client.on(event, () => byId("panel-note").textContent && apply());

  byId("open-panel").onclick = () => {
    panel.hidden = !panel.hidden;
    byId("open-panel").setAttribute("aria-expanded", String(!panel.hidden));
    if (!panel.hidden) apply();
  };
  // The graphs and their library are fetched only when the panel first opens.
  const addGraphs = async (): Promise<void> => {
    const { showOverlay } = await import("tautline/overlay");
    showOverlay(client, { parent: byId("graphs") });
  };
  byId("open-panel").addEventListener("click", addGraphs, { once: true });
}
