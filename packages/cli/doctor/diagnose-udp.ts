import { isLoopback } from "../../rtc/index.ts";
import { isPublicIp } from "../../transports/node.ts";
import { answers, asNote, diagnosePath, diagnosePorts, diagnoseSource, nameOf, namesOf } from "./diagnose-path.ts";
import { type Finding, note, problem } from "./findings.ts";
import type { UdpAddress } from "./measurements.ts";

/** `serverHost` is the IP address that the server's URL led to. */
export function diagnoseUdp(addresses: readonly UdpAddress[], serverHost: string): Finding[] {
  const announced = addresses.filter((address) => address.announced);
  const answering = announced.filter(answers);
  if (answering.length === 0) return [diagnoseNoAnswer(addresses, serverHost), ...diagnosePorts(announced)];

  const findings = [...answering.flatMap(diagnosePath), ...diagnosePorts(answering)];
  if (isPublicIp(serverHost) && answering.every(({ host }) => !isPublicIp(host))) {
    findings.push(
      problem(
        "address-private",
        `Only private addresses answered (${namesOf(answering)}). This machine reaches them, and players on the internet do not.`,
        "Set `publicAddress` to the server's public IP address, and run the doctor from outside.",
      ),
    );
  }
  // Beside an address that works, these cost a player only some checks.
  findings.push(...announced.flatMap(diagnoseSource).map(asNote));
  const silent = announced.filter(({ outcome }) => outcome === "silent");
  if (silent.length > 0) {
    findings.push(
      note(
        "address-silent",
        `The server also announces ${namesOf(silent)}, which gave no answer here.`,
        "None is needed if that is for another network. Otherwise open its port, or set `publicAddress` without it.",
      ),
    );
  }
  return findings;
}

/** A direct URL has one address, and no other to compare it with. */
export function diagnoseDirectUdp(addresses: readonly UdpAddress[]): Finding[] {
  const [address] = addresses;
  if (answers(address)) return [...diagnosePath(address), ...diagnosePorts(addresses)];
  const identity = " Check too that the server runs with `identity`, and that this is its `directUrl`.";
  return [diagnoseSource(address)[0] ?? blocked(addresses, identity), ...diagnosePorts(addresses)];
}

function diagnoseNoAnswer(addresses: readonly UdpAddress[], serverHost: string): Finding {
  const announced = addresses.filter((address) => address.announced);
  const [strayed] = announced.flatMap(diagnoseSource);
  if (strayed) return strayed;
  const names = namesOf(announced);
  const real = addresses.find(({ outcome }) => outcome === "answered" || outcome === "other-source");
  if (isLoopback(serverHost) && announced.every(({ outcome }) => outcome === "not-tried")) {
    return problem(
      "webrtc-untested",
      `The server announces ${names}. From a URL on loopback, the doctor and Node clients dial only loopback.`,
      `Run the doctor with the address that players use.${real ? ` To play on this machine alone, set \`publicAddress: "${nameOf(real)}"\`.` : ""}`,
    );
  }
  const onlyPrivate = isPublicIp(serverHost) && announced.every(({ host }) => !isPublicIp(host));
  const fault = onlyPrivate
    ? `The server announces only private addresses (${names}), which cannot be reached from outside.`
    : `The server announces ${names}, where nothing answered.`;
  if (real) {
    const message = `${fault} It does answer UDP at the URL's own host, on ${nameOf(real)}.`;
    return problem(
      onlyPrivate ? "address-private" : "address-wrong",
      message,
      `Set \`publicAddress: "${nameOf(real)}"\`.`,
    );
  }

  if (onlyPrivate) {
    const cure = `Set \`publicAddress\` to the machine's public IP address, which is ${serverHost} unless that is a proxy's. ${openPorts(announced)}`;
    return problem("address-private", `${fault} UDP to the URL's own host got no answer either.`, cure);
  }
  const elsewhere = announced.some(({ host }) => host === serverHost)
    ? ""
    : ` The URL leads to ${serverHost}, which is not announced and gave no answer either: check \`publicAddress\` too.`;
  return blocked(announced, elsewhere);
}

function blocked(addresses: readonly UdpAddress[], otherCure: string): Finding {
  const unsent = addresses.flatMap((address) =>
    address.outcome === "unsendable" ? [` This machine could not send to ${nameOf(address)} (${address.error}).`] : [],
  );
  return problem(
    "udp-blocked",
    `No UDP came back from ${namesOf(addresses)}.${unsent.join("")}`,
    `${openPorts(addresses)}${otherCure} If the port is open, try from another network: this one may block UDP.`,
  );
}

function openPorts(addresses: readonly UdpAddress[]): string {
  const ports = [...new Set(addresses.map(({ port }) => port))].join(" and ");
  return `Open UDP port ${ports} in the machine's firewall and the provider's, and forward it through any NAT. Docker needs "/udp" after the published port, and an HTTP proxy passes no UDP.`;
}
