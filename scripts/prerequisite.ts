/**
 * Whether tests that need a program can run. Where it is missing they are skipped with a warning, except in CI, which
 * must not pass without them: there this throws.
 */
export function prerequisite(program: string, isInstalled: boolean): boolean {
  if (isInstalled) return true;
  if (process.env.CI) throw new Error(`CI skips no test, so install ${program}`);
  console.warn(`Skipping the tests that need ${program}`);
  return false;
}
