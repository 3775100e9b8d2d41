import type { Protocol } from "tautline";
import type { Peer } from "tautline/server";

export declare const peer: Peer<Protocol>;
