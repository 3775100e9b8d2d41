import { readFile } from "node:fs/promises";
import loadWabt from "wabt";

/** Assembles simd-kernel.wat. */
export async function assembleSimdKernel(): Promise<Uint8Array> {
  const source = await readFile(new URL("../simd-kernel.wat", import.meta.url), "utf8");
  const module = (await loadWabt()).parseWat("simd-kernel.wat", source, { simd: true });
  module.validate();
  return module.toBinary({}).buffer;
}
