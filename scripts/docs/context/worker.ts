import type { Protocol } from "tautline";

export { connect } from "tautline/client";
export declare const protocol: Protocol;
export declare const url: string;
