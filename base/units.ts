// Sizes and durations, and how messages write them.

export const MB = 1024 * 1024;
export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;
/** The longest wait that one of Node's timers can hold. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function formatBytes(bytes: number): string {
  return bytes >= MB ? `${rounded(bytes / MB)} MB` : `${bytes} bytes`;
}

export function formatDuration(ms: number): string {
  if (ms >= 2 * MINUTE_MS) return `${rounded(ms / MINUTE_MS)} minutes`;
  return ms >= 1000 ? `${rounded(ms / 1000)} s` : `${ms} ms`;
}

function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}
