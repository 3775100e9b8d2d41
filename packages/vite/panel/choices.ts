/** What the player has chosen in the panel. Each control's `name` is its field. */
export interface Choices {
  open: boolean;
  rttMs: number;
  jitterMs: number;
  lossPercent: number;
  recording: string;
  /** A switch that was never touched is left out, so that the game's own setting holds. */
  fec?: boolean;
  prediction?: boolean;
  interpolation?: boolean;
}

export const PRESETS = {
  LAN: { rttMs: 0, jitterMs: 0, lossPercent: 0, recording: "" },
  "Wi-Fi": { rttMs: 30, jitterMs: 10, lossPercent: 2, recording: "" },
  "4G": { rttMs: 100, jitterMs: 25, lossPercent: 5, recording: "" },
  Awful: { rttMs: 250, jitterMs: 50, lossPercent: 20, recording: "" },
};

const KEY = "tautline-panel";

/** Every edit reloads the page, so the choices are kept. They are kept by the tab, so that each player has their own. */
export function loadChoices(): Choices {
  try {
    return { open: false, ...PRESETS.LAN, ...JSON.parse(sessionStorage[KEY]) };
  } catch {
    return { open: false, ...PRESETS.LAN };
  }
}

export function saveChoices(choices: Choices): void {
  try {
    sessionStorage[KEY] = JSON.stringify(choices);
  } catch {
    // A sandboxed frame has no storage, and starts afresh.
  }
}

/** All that makes play worse, in words. */
export function describeChoices(choices: Choices): string[] {
  const { rttMs, jitterMs, lossPercent, recording, fec, prediction, interpolation } = choices;
  const link = [rttMs && `+${rttMs} ms`, jitterMs && `${jitterMs} ms jitter`, lossPercent && `${lossPercent}% loss`];
  const off = Object.entries({ FEC: fec, prediction, interpolation }).map(([name, on]) => on === false && `no ${name}`);
  return [recording, ...link, ...off].filter((words): words is string => Boolean(words));
}
