export function installInternals(signal: string): void;
