import { deepStrictEqual } from "node:assert";
import { randomFillSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { ReedSolomonErasure } from "@digitaldefiance/reed-solomon-erasure.wasm";
import { init, reedSolomon as leopard } from "@typeberry/native";
import { ReedSolomon } from "tautline/fec";
import { Packet } from "../../packages/bytes/index.ts";
import { type Kernel, scalarKernel } from "../../packages/fec/index.ts";
import { createSimdKernel } from "../../packages/fec/simd-kernel.ts";
import { printRows, race } from "./race.ts";

const DATA = 10;
const PARITY = 3;
const SHARD_BYTES = 1024;
const DATA_BYTES = DATA * SHARD_BYTES;
/** The worst case: as many data shards are lost as there is parity. */
const LOST_BYTES = PARITY * SHARD_BYTES;
const PRESENT = Array.from({ length: DATA + PARITY }, (_, index) => index >= PARITY);

/** A codec at work on one buffer of data shards and then parity shards. Both jobs write their result into it. */
interface Codec {
  encode(): void;
  repair(): void;
}

function tautline(group: Uint8Array, kernel?: Kernel): Codec {
  const code = new ReedSolomon(DATA, PARITY, kernel);
  const shards = PRESENT.map((_, index) => group.subarray(index * SHARD_BYTES, (index + 1) * SHARD_BYTES));
  return { encode: () => code.encode(shards), repair: () => code.repair(shards, PRESENT) };
}

function erasureWasm(group: Uint8Array): Codec {
  const path = createRequire(import.meta.url).resolve("@digitaldefiance/reed-solomon-erasure.wasm/wasm");
  const code = ReedSolomonErasure.fromBytes(readFileSync(path));
  return {
    encode: () => code.encode(group, DATA, PARITY),
    repair: () => code.reconstruct(group, DATA, PARITY, PRESENT),
  };
}

function typeberry(group: Uint8Array): Codec {
  const data = group.subarray(0, DATA_BYTES);
  const survivors = group.subarray(LOST_BYTES);
  const indices = Uint16Array.from({ length: DATA }, (_, index) => PARITY + index);
  const { encode, decode, ShardsCollection } = leopard;
  return {
    encode: () => group.set(encode(PARITY, new ShardsCollection(SHARD_BYTES, data)).take_data(), DATA_BYTES),
    repair: () =>
      group.set(
        decode(DATA, PARITY, new ShardsCollection(SHARD_BYTES, survivors, indices))
          .take_data()
          .subarray(0, LOST_BYTES),
      ),
  };
}

function compareCodecs(): void {
  const contenders: [string, (group: Uint8Array) => Codec][] = [
    ["Tautline", tautline],
    ["Tautline without WebAssembly", (group) => tautline(group, scalarKernel)],
    ["@digitaldefiance/reed-solomon-erasure.wasm", erasureWasm],
    ["@typeberry/native (WebAssembly)", typeberry],
  ];
  const codecs = contenders.map(([name, make]) => {
    const group = randomFillSync(new Uint8Array((DATA + PARITY) * SHARD_BYTES));
    const codec = make(group);
    codec.encode();
    const whole = group.slice();
    group.fill(0, 0, LOST_BYTES);
    codec.repair();
    deepStrictEqual(group, whole, `${name} did not repair its group`);
    return codec;
  });
  const encodeUs = race(codecs.map((codec) => codec.encode));
  const repairUs = race(codecs.map((codec) => codec.repair));
  const cells = (times: number[], index: number): string[] => [
    times[index].toFixed(1),
    `${(times[index] / times[0]).toFixed(1)}x`,
  ];
  printRows("Reed-Solomon 10+3, 1,024 B shards: microseconds a group", [
    ["", "encode", "", "repair 3", ""],
    ...contenders.map(([name], index) => [name, ...cells(encodeUs, index), ...cells(repairUs, index)]),
  ]);
}

function compareKernels(): void {
  const simd = createSimdKernel(0);
  if (!simd) throw new Error("This runtime has no WebAssembly SIMD");
  const rows = [40, 200, 1000].map((size) => {
    const packets = Array.from({ length: DATA + 1 }, () => new Packet(Math.max(128, 2 ** Math.ceil(Math.log2(size)))));
    for (const packet of packets) randomFillSync(packet.bytes);
    const combine = (kernel: Kernel) => (): void => {
      kernel.begin(size);
      for (let index = 0; index < DATA; index++) kernel.add(packets[index], 0, size, 2 + 23 * index);
      kernel.finish(packets[DATA], 0);
    };
    const [scalarUs, simdUs] = race([combine(scalarKernel), combine(simd)]);
    return [`${size} B`, scalarUs.toFixed(2), simdUs.toFixed(2), `${(scalarUs / simdUs).toFixed(1)}x`];
  });
  printRows("One combination of 10 packets: microseconds", [["", "scalar", "SIMD", "gain"], ...rows]);
}

export async function run(): Promise<void> {
  await init.reedSolomon();
  compareCodecs();
  compareKernels();
}
