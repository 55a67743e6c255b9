export function installPacing(signal: string): void;
