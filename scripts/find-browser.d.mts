export function findChromium(): string | undefined;
export function findFirefox(): string | undefined;
export function findOnPath(names: string[]): string | undefined;
