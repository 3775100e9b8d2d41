/** A reused list keeps this many items besides twice what it last needed. */
const SLACK = 64;

/** Shortens a list, and keeps its storage. Setting its length would free that. */
export function popTo(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}

/** For a list that is overwritten from its start: lets go of what a much larger use, such as a join, left in it. */
export function trim(list: unknown[], used: number): void {
  if (list.length > 2 * used + SLACK) list.length = used;
}
