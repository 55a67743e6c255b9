export function installValidation(signal: string): void;
