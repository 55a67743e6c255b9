// What the code in guest/ asks of the web platform. Arguments arrive as IDL's `any` does, and are not to be trusted.
import { moduleTypeNamed } from "../html/scripting/rewrite-imports.ts";
import { currentScope } from "../webidl/current.ts";
import { PagePromise } from "../webidl/page-promise.ts";

export const SERVICES: Record<string, (...args: never[]) => unknown> = {
  /** `import()`, once the module's graph has been fetched. */
  importModule(base: unknown, specifier: unknown, type: unknown): PagePromise<unknown> {
    const scope = currentScope();
    const key = scope.modules.keyOf(String(specifier), String(base), moduleTypeNamed(type));
    const result = new PagePromise<unknown>();
    scope.modules.fetchGraph(key).then(
      () => scope.queueTask(() => result.resolve(scope.agent.importModule(scope, key))),
      (error: unknown) => scope.queueTask(() => result.reject(error)),
    );
    return result;
  },

  resolveModule(base: unknown, specifier: unknown): string {
    return currentScope().modules.importMap.resolve(String(specifier), String(base));
  },
};
