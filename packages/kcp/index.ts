export { ArqReceiver } from "./receiver.ts";
export { RttEstimator } from "./rtt.ts";
export { ArqSender, type Segment } from "./sender.ts";
