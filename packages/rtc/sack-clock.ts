/** A SACK waits one to two ticks for data to ride on. A sender above 40 Hz never needs a packet just for it. */
export const SACK_TICK_MS = 25;

export interface SackDebtor {
  /** Returns true to be called again at the next tick. */
  sackTick(): boolean;
}

const debtors: (SackDebtor | undefined)[] = [];
let count = 0;
let timer: NodeJS.Timeout | undefined;

/** One timer serves every peer in the process. It runs only while some peer is owed a SACK, and visits only those. */
export function tickForSack(debtor: SackDebtor): void {
  debtors[count++] = debtor;
  timer ??= setInterval(tick, SACK_TICK_MS).unref();
}

function tick(): void {
  if (count === 0) {
    clearInterval(timer);
    timer = undefined;
  }
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const debtor = debtors[index] as SackDebtor;
    debtors[index] = undefined;
    if (debtor.sackTick()) debtors[kept++] = debtor;
  }
  count = kept;
}
