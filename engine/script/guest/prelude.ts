// Runs first in every realm. Page code is never given `native`, nor the object that `install` returns.
import { guardEval } from "./eval-guard.ts";
import { exoticHandler } from "./exotic.ts";
import { reflectFunctions } from "./function-reflection.ts";
import * as groups from "./groups.ts";
import * as helpers from "./helpers.ts";
import { Interfaces } from "./interfaces.ts";
import { defineProperty, defineValue, deleteProperty, global, toStringTag, type NativeLookup } from "./intrinsics.ts";
import { completeLanguage } from "./language.ts";
import { defineLazyModules } from "./lazy-modules.ts";
import { moduleHooks } from "./module-hooks.ts";
import { namedDefiner } from "./named.ts";
import { keepRegExpState } from "./regexp-state.ts";

/** What QuickJS has and a browser's page does not. */
const NOT_OF_THE_WEB = ["InternalError", "SharedArrayBuffer", toStringTag];

const NativeProxy = Proxy;

export function install(native: NativeLookup, globalIndex: number, eagerly: boolean): object {
  for (const name of NOT_OF_THE_WEB) deleteProperty(global, name);
  const interfaces = new Interfaces(native, globalIndex);
  interfaces.defineGlobals(eagerly);
  if (interfaces.isWindow) defineValue(global, "HTMLDocument", global.Document);
  reflectFunctions(native);
  const handlers: ProxyHandler<object>[] = [];

  return {
    ...helpers,
    ...groups,
    ...completeLanguage(native),
    ...defineLazyModules(native),
    moduleHooks: () => moduleHooks(native),
    keepRegExpState,
    guardEval,
    defineNamed: namedDefiner(interfaces.namedProperties),
    prototypeOf: (index: number) => interfaces.get(index).prototype,
    makeExotic: (target: object, index: number) =>
      new NativeProxy(target, (handlers[index] ??= exoticHandler(native, interfaces.get(index).exotic!))),
    addUnforgeables(object: object, index: number) {
      const { unforgeables } = interfaces.get(index);
      for (let at = 0; at < unforgeables.length; at++) defineProperty(object, unforgeables[at][0], unforgeables[at][1]);
    },
  };
}
