// The host's part in WebAssembly, for script/guest/lazy/wasm.ts. V8 never sees a page's module.
import { currentScope } from "../webidl/current.ts";
import type { GuestValue } from "../webidl/guest-value.ts";
import { ModuleFault } from "./byte-cursor.ts";
import { WasmModule } from "./read-module.ts";

/** A smaller module is a page's test for a feature, and the page has another way if it fails. */
const LEAST_NEEDED_BYTES = 256;

export const WASM_SERVICES = {
  /** Gives why the module is refused, or else the JSON of its description and a function that translates one of its functions. */
  describeWasm(buffer: GuestValue, isToRun: unknown): string | [string, (index: unknown) => string] {
    const scope = currentScope();
    const bytes = buffer.convert("BufferSource") as Uint8Array;
    if (isToRun && !scope.enforcer.allowsWasm()) return "The page's Content Security Policy lacks 'wasm-unsafe-eval'.";
    try {
      // A memory is copied as it grows.
      const module = new WasmModule(bytes, scope.page.embedder.limits.memoryBytes / 2);
      return [JSON.stringify(module.description), (index) => module.translate(Number(index))];
    } catch (error) {
      if (!(error instanceof ModuleFault)) throw error;
      const { message } = error;
      // Loaders catch the error, and the agent must hear of it all the same.
      if (isToRun && error.isUnsupported && bytes.length >= LEAST_NEEDED_BYTES) scope.report({ kind: "script-error", message });
      return message;
    }
  },
};
