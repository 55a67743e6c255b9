// Sizes and durations as messages give them.

export const MB = 1024 * 1024;

export function formatBytes(bytes: number): string {
  return bytes >= MB ? `${rounded(bytes / MB)} MB` : `${bytes} bytes`;
}

export function formatDuration(ms: number): string {
  if (ms >= 120_000) return `${rounded(ms / 60_000)} minutes`;
  return ms >= 1000 ? `${rounded(ms / 1000)} s` : `${ms} ms`;
}

function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}
