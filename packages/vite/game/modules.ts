import { createNodeImportMeta, ModuleRunner } from "vite/module-runner";
import type { FromGame, ToGame } from "../messages.ts";

/** Runs a module in this process, with each of its files compiled by Vite in the parent. */
export function importThroughVite(module: string, send: (message: FromGame) => void): Promise<{ default?: unknown }> {
  const waiting = new Map<number, (answer: { result: unknown } | { error: unknown }) => void>();
  let nextId = 0;
  process.on("message", (message: ToGame) => {
    if (message.type !== "invoked") return;
    waiting.get(message.id)?.(message.answer);
    waiting.delete(message.id);
  });
  const runner = new ModuleRunner({
    // A change restarts the whole process.
    hmr: false,
    createImportMeta: createNodeImportMeta,
    transport: {
      invoke: (payload) =>
        new Promise((resolve) => {
          waiting.set(nextId, resolve);
          send({ type: "invoke", id: nextId++, payload });
        }),
    },
  });
  return runner.import(module);
}
