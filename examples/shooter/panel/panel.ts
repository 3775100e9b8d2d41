// The page's side of the network panel. The page has an empty `#panel`, an `#open-panel` button and a `#badge`.

import { type PanelClient, type PanelView, setUpGraphs } from "./graphs.ts";
import { byId, MARKUP } from "./markup.ts";

export interface PanelOptions {
  /** Aborts when the client closes, in a page that then connects again. Default: none. */
  readonly closed?: AbortSignal;
  /** True if the server runs in this page. Default: false. */
  readonly offline?: boolean;
}

/** Round trip in ms, jitter in ms, and loss in percent each way. */
const PRESETS = { LAN: [0, 0, 0], "Wi-Fi": [30, 10, 2], "4G": [100, 25, 5], Awful: [250, 50, 20] };
/** The switches that make play worse when they are off, by id. */
const REMEDIES = { fec: "FEC", prediction: "prediction", interpolation: "interpolation" };

const panel = byId("panel");
panel.innerHTML = MARKUP;
const opener = byId("open-panel");
const sliders = [byId("rtt"), byId("jitter"), byId("loss")];
const ghost = byId("ghost");
/** Whether the panel has ever been opened. Its settings then apply to every later connection. */
let used = false;
/** What the sliders act on, in words. */
let spoiled = "";

const presets = Object.entries(PRESETS).map(([name, values]) => {
  const button = byId("presets").appendChild(document.createElement("button"));
  button.textContent = name;
  button.onclick = () => {
    for (const [index, slider] of sliders.entries()) slider.valueAsNumber = values[index];
    panel.dispatchEvent(new Event("change"));
  };
  return { button, values };
});

panel.oninput = label;
panel.onkeydown = ({ key, target }) => {
  if (key === "Enter" && target instanceof HTMLInputElement && target.type === "checkbox") target.click();
};

/** Whether the game should also draw what the server last sent. */
export function showsGhost(): boolean {
  return !panel.hidden && ghost.checked;
}

/** The network panel: it spoils this player's link, and turns off what makes up for that. */
export function setUpPanel(client: PanelClient, world: PanelView, { closed, offline }: PanelOptions = {}): void {
  spoiled = offline ? "your packets on a simulated link" : "your real UDP packets";
  const showGraphs = setUpGraphs(client, world, closed);

  async function apply(): Promise<void> {
    if (!used) return;
    const [rttMs, jitterMs, lossPercent] = sliders.map((slider) => slider.valueAsNumber);
    const [fec, open] = [byId("fec").checked, !panel.hidden];
    label();
    showGraphs(open);
    world.prediction = byId("prediction").checked;
    world.interpolation = byId("interpolation").checked;
    client.setFec(fec ? "adaptive" : "off");
    // It fails in an outage, and is sent again after it.
    const reply = await client.request("network", { rttMs, jitterMs, lossPercent, fec, open }).catch(() => undefined);
    if (!reply) return;
    byId("impairment").disabled = !reply.impaired;
    label();
  }

  function setOpen(open: boolean): void {
    used = true;
    if (panel.contains(document.activeElement)) opener.focus();
    panel.hidden = !open;
    opener.ariaExpanded = String(open);
    // A click leaves the focus to the game, so this is for those who came by keyboard.
    if (open && document.activeElement === opener) panel.focus();
    apply();
  }

  opener.onclick = () => setOpen(Boolean(panel.hidden));
  const closeOnEscape = ({ key, target }: KeyboardEvent): void => {
    const typing = target instanceof HTMLInputElement && target.type === "text";
    if (key === "Escape" && !panel.hidden && !typing) setOpen(false);
  };
  addEventListener("keydown", closeOnEscape, { signal: closed });
  panel.onchange = apply;
  // A new link is a new flow in the relay, and starts unspoiled.
  for (const event of ["transport", "resumed", "moved"] as const) client.on(event, apply);
  apply();
}

/** Puts the settings into words, in the panel and in the badge that stands for it while it is closed. */
function label(): void {
  const [rttMs, jitterMs, lossPercent] = sliders.map((slider) => slider.valueAsNumber);
  const impaired = !byId("impairment").disabled;
  const readings = [`${rttMs} ms`, jitterMs ? `0–${jitterMs} ms` : "0 ms", `${lossPercent} %`];
  for (const [index, slider] of sliders.entries()) (slider.nextElementSibling as Element).textContent = readings[index];
  for (const { button, values } of presets) {
    button.ariaPressed = String(values.every((value, at) => value === sliders[at].valueAsNumber));
  }

  const jitterNote =
    ` Jitter holds each one up by 0 to ${jitterMs} ms, which adds ${jitterMs} ms or more to the round trip.` +
    " The graph's jitter is lower: it is the mean change from one packet to the next.";
  byId("panel-note").textContent = impaired
    ? `Added to ${spoiled}, both ways.${jitterMs ? jitterNote : ""}`
    : "Off: your packets do not pass through a UDP relay.";

  const link = [rttMs && `+${rttMs} ms`, jitterMs && `${jitterMs} ms jitter`, lossPercent && `${lossPercent}% loss`];
  const off = Object.entries(REMEDIES).map(([id, name]) => !byId(id).checked && `no ${name}`);
  byId("badge").textContent = [...(impaired ? link : []), ...off].filter(Boolean).join(" · ");
}
