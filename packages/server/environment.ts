import { badOption } from "../bytes/index.ts";
import { type PublicAddress, parsePublicAddresses } from "../transports/node.ts";

/** Where and how to serve, as the environment says. A variable that is unset or blank gives undefined. */
export interface Environment {
  readonly host: string | undefined;
  readonly port: number | undefined;
  readonly publicAddress: Exclude<PublicAddress, string> | undefined;
  readonly drainMs: number | undefined;
}

const MAX_PORT = 65_535;
const MAX_DRAIN_SECONDS = 86_400;

/** Reads HOST, PORT, PUBLIC_ADDRESS, PUBLIC_PORT and DRAIN_SECONDS. Throws `bad-option` with the variable's name. */
export function readEnvironment(variables: NodeJS.ProcessEnv = process.env): Environment {
  const text = (name: string): string | undefined => variables[name]?.trim() || undefined;
  const number = (name: string, form: RegExp, max: number): number | undefined => {
    const value = text(name);
    if (value === undefined) return undefined;
    if (!form.test(value) || Number(value) > max) throw badOption(name, `a number from 0 to ${max}`, value);
    return Number(value);
  };
  const address = readAddress(text("PUBLIC_ADDRESS"));
  const publicPort = number("PUBLIC_PORT", /^\d+$/, MAX_PORT) || address?.port;
  const drainSeconds = number("DRAIN_SECONDS", /^\d*\.?\d+$/, MAX_DRAIN_SECONDS);
  return {
    host: text("HOST"),
    port: number("PORT", /^\d+$/, MAX_PORT),
    publicAddress: address || publicPort ? { host: address?.host, port: publicPort } : undefined,
    drainMs: drainSeconds && Math.round(1000 * drainSeconds),
  };
}

function readAddress(text: string | undefined): Environment["publicAddress"] {
  try {
    return parsePublicAddresses(text)[0];
  } catch {
    throw badOption("PUBLIC_ADDRESS", "an address that players can reach, such as 203.0.113.7 or game.example", text);
  }
}
