import { type Kernel, scalarKernel } from "./kernel.ts";

export function fastestKernel(): Kernel {
  return scalarKernel;
}
