// The entry of dist/tautline.min.js: all that a page needs in one file, which is also the script of its own Worker.
import { THREAD_NAME } from "./start-worker.ts";

export * from "../client/index.ts";
export * from "../core/public.ts";
export * from "../sync/index.ts";

if (globalThis.self?.name === THREAD_NAME) void import("../client/worker.ts");
