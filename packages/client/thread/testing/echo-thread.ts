// A real thread that sends back every message.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { BufferPool } from "../../../bytes/index.ts";
import { Counters } from "../../../core/index.ts";
import { Courier } from "../courier.ts";
import { openQueue } from "./threads.ts";

const port = parentPort as MessagePort;
const { kind, rings } = workerData;
const queue = openQueue(kind, rings[1], rings[0], (data, transfer) =>
  port.postMessage(data, transfer as ArrayBuffer[]),
);
const courier = new Courier(queue, new BufferPool(), new Counters());

port.on("message", (data) => {
  queue.receive(data);
  courier.read((message) => courier.send(message, true));
  courier.flush(0);
});
