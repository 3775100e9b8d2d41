export { SampleSchema } from "../../../packages/protobuf-es/testing/generated/game_pb.js";
