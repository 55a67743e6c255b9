export function installScrollFeeds(signal: string, mainListIn: unknown): void;
