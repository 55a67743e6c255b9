import type { LAZY_LOADING } from "../../../base/lazy-loading.ts";

export function installLazyContent(signal: string, limits: typeof LAZY_LOADING): void;
