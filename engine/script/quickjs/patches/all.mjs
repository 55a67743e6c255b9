// The changes that the build makes to QuickJS's module. `wasm` is a WasmText, from build/wasm-text.mjs.
import * as bytecode from "./bytecode.mjs";
import { findFunctions } from "./functions.mjs";
import * as hooks from "./hooks.mjs";
import * as mends from "./mends.mjs";
import * as quickAllocating from "./quick-allocating.mjs";
import * as quickBrackets from "./quick-brackets.mjs";
import * as quickClasses from "./quick-classes.mjs";
import * as quickCompiling from "./quick-compiling.mjs";
import * as quickInterpreting from "./quick-interpreting.mjs";
import * as quickScopes from "./quick-scopes.mjs";
import * as quickSearching from "./quick-searching.mjs";
import * as quickSequences from "./quick-sequences.mjs";
import * as sorting from "./sorting.mjs";

const SHORTCUTS = [
  quickAllocating,
  quickBrackets,
  quickClasses,
  quickCompiling,
  quickInterpreting,
  quickScopes,
  quickSearching,
  quickSequences,
];

/** The patches, layout.ts and the import names in module.ts belong to this one file. */
export const PINNED_SHA_256 = "105c3bed22d457e43e3d1c3c1c6959fda62a8fe06f0fc8a985303c3a2be72232";

/** `glue` is the package's JavaScript, which knows what the minified exports stand for. Gives constants for the engine. */
export function applyPatches(wasm, glue) {
  const names = Object.fromEntries([...glue.matchAll(/\._(\w+)=\s*b\.([\w$]+)/g)].map(([, name, minified]) => [name, minified]));
  const functions = findFunctions(wasm, names);
  for (const patch of [bytecode, mends, sorting, ...SHORTCUTS].flatMap(Object.values)) patch(functions, wasm);
  return {
    EXPORT_NAMES: { ...names, JS_EvalFunction: "JS_EvalFunction" },
    HOOK_IDS: hooks.HOOK_IDS,
    REJECTION_TRACKER: hooks.addHooks(functions, wasm),
  };
}
