// A real thread that sends back every message.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { BufferPool } from "../../../bytes/index.ts";
import { Counters } from "../../../core/index.ts";
import { MessageBridge } from "../message-bridge.ts";
import { openQueue } from "./threads.ts";

const port = parentPort as MessagePort;
const { kind, rings } = workerData;
const queue = openQueue(kind, rings[1], rings[0], (data, transfer) =>
  port.postMessage(data, transfer as ArrayBuffer[]),
);
const bridge = new MessageBridge(queue, new BufferPool(), new Counters());

port.on("message", (data) => {
  queue.receive(data);
  bridge.read((message) => bridge.send(message, true));
  bridge.flush(0);
});
