/** Returns a function that warns of each option that is not `known`, once for each name. */
export function optionWarner(
  warn: (message: string) => void,
): (caller: string, options: object | undefined, known: readonly string[]) => void {
  const warned = new Set<string>();
  return (caller, options, known) => {
    for (const name of typeof options === "string" ? [options] : Object.keys(options ?? {})) {
      if (known.includes(name)) continue;
      const takes = `It takes { ${known.join(", ")} }`;
      const message = `Tautline: ${caller} has no option ${JSON.stringify(name.slice(0, 64))}, and ignores it. ${takes}`;
      // Names may come from a client, which must not be able to fill a log.
      if (warned.has(message) || warned.size >= 32) continue;
      warned.add(message);
      warn(message);
    }
  };
}
