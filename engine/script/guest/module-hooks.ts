// What `import()` and `import.meta` are rewritten to call. See html/scripting/rewrite-imports.ts.
import { create, freeze, type NativeLookup } from "./intrinsics.ts";

const NativePromise = Promise;

export function moduleHooks(native: NativeLookup): object {
  const importModule = native<(base: string, specifier: string, type: unknown) => Promise<unknown>>("importModule");
  const resolveModule = native<(base: string, specifier: string) => string>("resolveModule");
  const metas: Record<string, object> = create(null);
  return freeze({
    load: (base: string, specifier: unknown, options?: { with?: { type?: unknown } }) =>
      new NativePromise((resolve) => resolve(importModule(base, `${specifier as string}`, options?.with?.type))),
    meta: (url: string) =>
      (metas[url] ??= { __proto__: null, url, resolve: (specifier: unknown) => resolveModule(url, `${specifier as string}`) }),
  });
}
