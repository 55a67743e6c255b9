export function installDesktop(signal: string): void;
