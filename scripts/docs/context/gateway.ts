import type { Codec } from "tautline";

/** Stands in for what pbjs makes of the page's game.proto. */
export declare const game: {
  C_Login: Codec<{ name: string }>;
  S_Login: Codec<{ ok: boolean; playerId: number }>;
  C_Chat: Codec<{ text: string }>;
  S_Chat: Codec<{ name: string; text: string }>;
};
