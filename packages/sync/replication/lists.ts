/** A reused list keeps this many items besides twice what it last needed. */
const SLACK = 64;

/** Empties a list, and keeps its storage. Setting its length to 0 would free that. */
export function empty(list: unknown[]): void {
  while (list.length > 0) list.pop();
}

/** For a list that is overwritten from its start: lets go of what a much larger use, such as a join, left in it. */
export function trim(list: unknown[], used: number): void {
  if (list.length > 2 * used + SLACK) list.length = used;
}
