export { gfInverse, gfMultiply } from "./galois.ts";
export { type Kernel, scalarKernel } from "./kernel.ts";
export { fastestKernel } from "./simd-kernel.ts";
