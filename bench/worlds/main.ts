import type { Settings } from "./settings.ts";

/** Each is loaded when it runs, since every process that reads the flags imports this list. */
const PARTS: Record<string, () => Promise<(settings: Settings) => Promise<void>>> = {
  "worlds-crowd": async () => (await import("./crowd/cases.ts")).crowd,
  "worlds-scale": async () => (await import("./crowd/cases.ts")).scale,
  "worlds-unseen": async () => (await import("./crowd/cases.ts")).unseen,
  "worlds-join": async () => (await import("./join.ts")).join,
  "worlds-narrow": async () => (await import("./narrow/case.ts")).narrow,
  "worlds-bodies": async () => (await import("./bodies/case.ts")).bodies,
  "worlds-football": async () => (await import("./football/simulated.ts")).simulated,
  "worlds-football-browsers": async () => (await import("./football/browsers.ts")).inBrowsers,
  "worlds-rollback": async () => (await import("./rollback/case.ts")).rollback,
  "worlds-frame": async () => (await import("./frame/case.ts")).frame,
};

export const WORLD_CASES = Object.keys(PARTS);

/** Runs those of `WORLD_CASES` that are named. */
export async function runWorlds(ids: string[], settings: Settings): Promise<void> {
  for (const id of ids) await (await PARTS[id]())(settings);
}
