import { type Import, type ModuleFacts, readModule } from "./module-facts.ts";

/** A package may import only those before it. */
const ORDER =
  "bytes kcp fec core protobuf-es runtime netsim rtc host cluster transports client server local sync rapier testing overlay browser gateway vite cli".split(
    " ",
  );
/** These are told the time and handed their bytes, which lets a simulator run them. */
const PURE = ["bytes", "kcp", "fec", "core", "host", "sync", "rapier"];
const TIMERS = ["setTimeout", "setInterval", "setImmediate", "queueMicrotask", "requestAnimationFrame"];
const CLOCKS = ["Date", "performance", "Temporal"];
const SOCKETS = ["fetch", "WebSocket", "WebTransport", "RTCPeerConnection", "XMLHttpRequest"];
const NODE_GLOBALS = ["Buffer", "NodeJS", "process", "require"];
/** `globalThis` is a way round the others. */
const IMPURE_NAMES = [...TIMERS, ...CLOCKS, ...SOCKETS, ...NODE_GLOBALS, "crypto", "globalThis"];
const PURE_DEPENDENCIES = ["eventemitter3"];
/** The files besides an index.ts that other packages may import, mostly so that a browser gets no part for Node. */
const OTHER_ENTRIES = [
  "runtime/node.ts",
  "runtime/signals.ts",
  "runtime/time-slicer.ts",
  "netsim/model.ts",
  "netsim/trace-files.ts",
  "rtc/probe.ts",
  "transports/node.ts",
  "transports/memory/index.ts",
  "client/node.ts",
  "client/embed.ts",
  "client/worker.ts",
  "core/public.ts",
  "server/embed.ts",
  "sync/embed.ts",
  "local/memory-clients.ts",
];
const BROWSER_ENTRIES = [
  "client/index.ts",
  "client/worker.ts",
  "local/index.ts",
  "sync/index.ts",
  "rapier/index.ts",
  "overlay/index.ts",
  "vite/panel/panel.ts",
  "protobuf-es/index.ts",
  "browser/index.ts",
];

type Modules = Map<string, ModuleFacts>;

const packageOf = (path: string): string => path.split("/")[0];
const isExempt = (path: string): boolean => /\.(test|spec)\.ts$|\/testing\//.test(path);

/** Every breach of the layering, given each source by its path under packages/. */
export function layerProblems(sources: Record<string, string>): string[] {
  const paths = Object.keys(sources).filter((path) => !isExempt(path));
  const modules: Modules = new Map(paths.map((path) => [path, readModule(path, sources[path])]));
  const problems: string[] = [];
  for (const [path, { imports, names }] of modules) {
    if (!ORDER.includes(packageOf(path))) problems.push(`${path} is in no known package: add it to ORDER in layers.ts`);
    for (const one of imports) {
      const fault = importFault(packageOf(path), one);
      if (fault) problems.push(`${path} imports ${one.target}, ${fault}`);
    }
    for (const name of PURE.includes(packageOf(path)) ? IMPURE_NAMES : []) {
      if (names.has(name)) problems.push(`${path} uses ${name}, but its package owns no timer, socket or clock`);
    }
  }
  return [...problems, ...nodeInBrowser(modules), ...cycles(modules), ...namesakes(modules)];
}

function importFault(from: string, { target, isLocal }: Import): string | undefined {
  const to = packageOf(target);
  if (!isLocal) {
    if (to === "tautline") return "but packages import each other by relative path";
    const isImpure = PURE.includes(from) && !PURE_DEPENDENCIES.includes(target);
    return isImpure ? "but its package owns no timer, socket or clock" : undefined;
  }
  if (isExempt(target)) return "which is only for tests";
  if (to === from) return undefined;
  if (!ORDER.slice(0, ORDER.indexOf(from)).includes(to)) return "which is not in an earlier package";
  if (target !== `${to}/index.ts` && !OTHER_ENTRIES.includes(target)) return `instead of ${to}/index.ts`;
  return PURE.includes(from) && !PURE.includes(to) ? "but its package owns no timer, socket or clock" : undefined;
}

/** Types count too: a browser project has none of Node's. */
function nodeInBrowser(modules: Modules): string[] {
  const problems: string[] = [];
  const reached = new Set(BROWSER_ENTRIES);
  for (const path of reached) {
    for (const { target, isLocal } of modules.get(path)?.imports ?? []) {
      const isNodeOnly = isLocal ? packageOf(target) === "rtc" : /^(node:|ws$|koffi$)/.test(target);
      if (isNodeOnly) problems.push(`${path} imports ${target}, but browsers load it`);
      else if (isLocal) reached.add(target);
    }
    const used = PURE.includes(packageOf(path))
      ? []
      : NODE_GLOBALS.filter((name) => modules.get(path)?.names.has(name));
    for (const name of used) problems.push(`${path} uses ${name}, but browsers load it`);
  }
  return problems;
}

/** The order rules out cycles among packages. Within one there may be none either, not even of types. */
function cycles(modules: Modules): string[] {
  const problems: string[] = [];
  const done = new Set<string>();
  const visit = (path: string, trail: string[]): void => {
    if (trail.includes(path)) problems.push(`A cycle: ${[...trail.slice(trail.indexOf(path)), path].join(" -> ")}`);
    if (done.has(path)) return;
    done.add(path);
    for (const { target } of modules.get(path)?.imports ?? []) visit(target, [...trail, path]);
  };
  for (const path of modules.keys()) visit(path, []);
  return problems;
}

/** A name in a stack trace or a profile should lead to one class. */
function namesakes(modules: Modules): string[] {
  const homes = new Map<string, string>();
  const problems: string[] = [];
  for (const [path, { classes }] of modules) {
    for (const name of classes) {
      if (homes.has(name)) problems.push(`${path} and ${homes.get(name)} both have a class ${name}`);
      homes.set(name, path);
    }
  }
  return problems;
}
