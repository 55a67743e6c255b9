export function installLazyContent(signal: string): void;
