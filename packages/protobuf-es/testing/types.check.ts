// Compiled and never run: each line holds only if the adapter's types are right.
import { create } from "@bufbuild/protobuf";
import type { Client } from "../../client/index.ts";
import { defineProtocol, reliable } from "../../core/index.ts";
import { defineSync, kinds } from "../../sync/index.ts";
import { protobufEs } from "../index.ts";
import { KeysSchema, PelletSchema, type Sample, SampleSchema, ShipSchema } from "./generated/game_pb.js";

const protocol = defineProtocol({ sample: reliable(1, protobufEs(SampleSchema)) });
declare const client: Client<typeof protocol>;

client.send("sample", { path: [{ x: 1 }], form: { case: "at", value: { y: 2 } } });
client.send("sample", create(SampleSchema));
client.handle("sample", (message) => message satisfies Sample);
// @ts-expect-error A field has its type.
client.send("sample", { text: 1 });
// @ts-expect-error Another message will not do.
client.send("sample", create(KeysSchema));
// @ts-expect-error A message is not its schema.
protobufEs(create(SampleSchema));

defineSync({
  entity: kinds({ ship: protobufEs(ShipSchema), pellet: protobufEs(PelletSchema) }),
  input: protobufEs(KeysSchema),
  blend: { pos: "vector", x: "linear" },
  move(entity, keys) {
    if (entity.kind === "pellet") entity.x += keys.dx;
    // @ts-expect-error Only a pellet has it.
    else entity.x = 0;
  },
});
defineSync({
  entity: protobufEs(PelletSchema),
  input: protobufEs(KeysSchema),
  move(pellet, keys) {
    pellet.x += keys.dx;
  },
});
