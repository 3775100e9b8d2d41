import { createRequire } from "node:module";

export type Koffi = typeof import("koffi");
/** The address of native memory. */
export type Pointer = bigint;

/** Throws `MODULE_NOT_FOUND` if it is not installed. A bundler leaves this alone, since it cannot bundle a native module. */
export function loadKoffi(): Koffi {
  // In a CommonJS bundle `import.meta` is empty.
  return createRequire(import.meta.url ?? __filename)("koffi");
}

/** Returns a function that binds C functions of this process by their prototypes. */
export function functionsOf(koffi: Koffi) {
  const library = koffi.load(null);
  return <Arguments extends unknown[], Result = number>(prototype: string) =>
    library.func(prototype) as (...values: Arguments) => Result;
}
