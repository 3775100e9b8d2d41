import { Probe } from "./probe.ts";

globalThis.probe = new Probe();
