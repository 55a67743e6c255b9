// The host's part in WebAssembly, for script/guest/lazy/wasm.ts. V8 never sees a page's module.
import { currentScope } from "../webidl/current.ts";
import type { GuestValue } from "../webidl/guest-value.ts";
import { ModuleFault } from "./byte-cursor.ts";
import { readModule } from "./read-module.ts";

/** A smaller module is a page's test for a feature, and the page has another way if it fails. */
const LEAST_NEEDED_BYTES = 256;

export const WASM_SERVICES = {
  /** Gives the JSON of a ModuleDescription, or of why the module is refused. */
  describeWasm(buffer: GuestValue, isToRun: unknown): string {
    const scope = currentScope();
    const bytes = buffer.convert("BufferSource") as Uint8Array;
    if (isToRun && !scope.enforcer.allowsWasm()) return JSON.stringify("The page's Content Security Policy lacks 'wasm-unsafe-eval'.");
    try {
      // A memory is copied as it grows.
      return JSON.stringify(readModule(bytes, scope.page.embedder.limits.memoryBytes / 2));
    } catch (error) {
      if (!(error instanceof ModuleFault)) throw error;
      const message = `The WebAssembly module ${error.message}.`;
      // Loaders catch the error, and the agent must hear of it all the same.
      if (isToRun && error.isUnsupported && bytes.length >= LEAST_NEEDED_BYTES) scope.report({ kind: "script-error", message });
      return JSON.stringify(message);
    }
  },
};
