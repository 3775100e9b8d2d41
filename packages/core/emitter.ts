interface Emitter {
  emit(event: never, ...values: never[]): boolean;
}

/**
 * Emits a lifecycle event, and hands what a listener throws to `report`, so that it never unwinds into the network
 * code that raised the event. Returns false if nobody listens.
 */
export function emitSafely(
  emitter: object,
  report: (error: unknown) => void,
  event: string,
  ...values: unknown[]
): boolean {
  try {
    return (emitter as Emitter).emit(event as never, ...(values as never[]));
  } catch (error) {
    report(error);
    return true;
  }
}
