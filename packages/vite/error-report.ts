import { inspect, stripVTControlCharacters } from "node:util";
import type { ErrorReport } from "./messages.ts";

/** Frames of Node, of Vite and of this plugin, which say nothing of the game. */
const FOREIGN_FRAMES = ["(node:", "at node:", "/vite/dist/", new URL(".", import.meta.url).href];

/** Takes anything that can be thrown. An error of Vite's own keeps its file and its excerpt of code. */
export function toErrorReport(thrown: unknown): ErrorReport {
  const { message, stack, id, frame, plugin, loc } = Object(thrown) as Partial<ErrorReport>;
  const frames = String(stack ?? "")
    .split("\n")
    .filter((line) => /^\s+at /.test(line) && !FOREIGN_FRAMES.some((part) => line.includes(part)));
  return {
    message: stripVTControlCharacters(typeof message === "string" ? message : `${inspect(thrown)} was thrown`),
    stack: frames.join("\n"),
    ...(typeof plugin === "string" && { plugin, id, loc, frame: frame && stripVTControlCharacters(frame) }),
  };
}
