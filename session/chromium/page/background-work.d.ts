export function installBackgroundWork(signal: string): void;
