import { writeFile } from "node:fs/promises";
import { assembleSimdKernel } from "../packages/fec/testing/assemble.ts";

const base64 = Buffer.from(await assembleSimdKernel()).toString("base64");
await writeFile(
  new URL("../packages/fec/generated/simd-module.ts", import.meta.url),
  `// Made from ../simd-kernel.wat by scripts/generate-simd.ts. Do not edit.
export const SIMD_MODULE_BASE64: string =
  "${base64}";
`,
);
