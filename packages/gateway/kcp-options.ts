import { checkBoolean, checkFunction, checkInteger, MAX_TIMER_MS, type TautlineError } from "../bytes/index.ts";
import { blockLayout, CRC_BYTES, checkDialect, type FecDialect, type FecFormat } from "../fec/index.ts";
import { type KcpTuning, resolveKcpOptions } from "../kcp/index.ts";

/** What a KCP client and a KCP listener have in common. `mtu` counts the FEC header and the CRC. */
export interface KcpSocketOptions extends KcpTuning {
  /** Reed-Solomon groups, the same at both ends. @defaultValue none */
  fec?: { dataShards: number; parityShards: number };
  /** Whose FEC format to speak. @defaultValue "kcp-go" */
  dialect?: FecDialect;
  /** Whether each datagram starts with a CRC-32 of the rest, as csharp-kcp's can. @defaultValue false */
  crc32?: boolean;
  /** Closes a socket whose peer has been silent this long. A quiet peer is pinged first. @defaultValue 15000 */
  timeoutMs?: number;
  /** Told, once for each `code`, of a setting that the peer's datagrams contradict. @defaultValue a console warning */
  onMismatch?: (mismatch: TautlineError) => void;
}

export interface KcpSocketSettings {
  tuning: KcpTuning;
  fec: FecFormat | undefined;
  crc32: boolean;
  ackMaskBits: number;
  /** The bytes of a datagram that come before its segments. */
  headerBytes: number;
  mtu: number;
  maxMessageBytes: number;
  timeoutMs: number;
  onMismatch: (mismatch: TautlineError) => void;
}

/** Checks every option now, so that a listener does not find a bad one when its first peer comes. */
export function resolveSocketOptions(options: KcpSocketOptions): KcpSocketSettings {
  const crc32 = checkBoolean("crc32", options.crc32 ?? false);
  const dialect = checkDialect(options.dialect);
  const fec = options.fec === undefined ? undefined : blockLayout({ ...options.fec, dialect, crc32 });
  const headerBytes = fec?.headerBytes ?? (crc32 ? CRC_BYTES : 0);
  const tuning = resolveKcpOptions({ ...options, conv: 0, output: () => {}, headroom: headerBytes, firstSequence: 0 });
  const warn = (mismatch: TautlineError): void => console.warn(`Tautline: ${mismatch.message}`);
  const report = checkFunction("onMismatch", options.onMismatch ?? warn);
  const reported = new Set<string>();
  return {
    tuning,
    fec,
    crc32,
    headerBytes,
    ackMaskBits: tuning.ackMaskBits,
    mtu: tuning.mtu,
    maxMessageBytes: tuning.maxMessageBytes,
    timeoutMs: checkInteger("timeoutMs", options.timeoutMs ?? 15_000, 1, MAX_TIMER_MS),
    onMismatch: (mismatch) => {
      if (reported.has(mismatch.code)) return;
      reported.add(mismatch.code);
      report(mismatch);
    },
  };
}
