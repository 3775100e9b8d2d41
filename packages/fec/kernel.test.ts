import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { hex, packetOf, pattern } from "../bytes/testing/bytes.ts";
import { gfInverse, gfMultiply } from "./galois.ts";
import { SIMD_MODULE_BASE64 } from "./generated/simd-module.ts";
import { type Kernel, scalarKernel } from "./kernel.ts";
import { createSimdKernel, fastestKernel } from "./simd-kernel.ts";
import { assembleSimdKernel } from "./testing/assemble.ts";

afterEach(() => vi.restoreAllMocks());

function longMultiply(a: number, b: number): number {
  let product = 0;
  for (let bit = 7; bit >= 0; bit--) product = (product << 1) ^ (product & 0x80 ? 0x11d : 0) ^ ((b >> bit) & 1 ? a : 0);
  return product;
}

test("the tables agree with long multiplication modulo 0x11D", () => {
  const bytes = Array.from({ length: 256 }, (_, byte) => byte);
  expect(bytes.filter((a) => bytes.some((b) => gfMultiply(a, b) !== longMultiply(a, b)))).toEqual([]);
  expect(bytes.filter((a) => longMultiply(a, gfInverse(a)) !== 1)).toEqual([0]);
});

test.each([
  ["scalar", scalarKernel],
  ["SIMD", createSimdKernel(0) as Kernel],
  ["fastest", fastestKernel()],
])("the %s kernel sums ranges of any length and place into one of its sources", (_, kernel) => {
  const sizes = fc.oneof(fc.nat(70), fc.nat(1200), fc.integer({ min: 4090, max: 4100 }));
  const terms = fc.array(
    fc.record({ start: fc.nat(40), short: fc.oneof(fc.nat(20), fc.nat(1200)), coefficient: fc.nat(255) }),
  );
  const slacks = fc.constantFrom(40, 2000, 60_000);
  const property = fc.property(sizes, terms, fc.nat(40), slacks, (size, list, at, slack) => {
    const packet = packetOf(pattern(size + slack));
    const expected = packet.bytes.slice().fill(0, at, at + size);
    kernel.begin(size);
    for (const { start, short, coefficient } of list) {
      const count = Math.max(0, size - short);
      kernel.add(packet, start, start + count, coefficient);
      for (let byte = 0; byte < count; byte++)
        expected[at + byte] ^= gfMultiply(coefficient, packet.bytes[start + byte]);
    }
    kernel.finish(packet, at);
    expect(hex(packet.bytes) === hex(expected)).toBe(true);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test("the generated module is what simd-kernel.wat assembles to", async () => {
  expect(SIMD_MODULE_BASE64).toBe(Buffer.from(await assembleSimdKernel()).toString("base64"));
});

test("uses SIMD where it compiles, and falls back where compiling is refused", async () => {
  expect(fastestKernel()).not.toBe(scalarKernel);
  vi.resetModules();
  vi.spyOn(WebAssembly, "Module").mockImplementation(function refuse() {
    throw new WebAssembly.CompileError("refused by the Content Security Policy");
  });
  const fresh = await import("./index.ts");
  expect(fresh.fastestKernel()).toBe(fresh.scalarKernel);
});
