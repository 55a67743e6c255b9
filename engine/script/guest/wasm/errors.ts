import { defineValue, setPrototypeOf } from "../intrinsics.ts";

// https://webassembly.github.io/spec/js-api/#error-objects
function errorClass(name: string): new (message: string) => Error {
  function WasmError(message?: string, ...rest: unknown[]): Error {
    return Reflect.construct(Error, [message, ...rest], new.target ?? WasmError);
  }
  setPrototypeOf(WasmError, Error);
  setPrototypeOf(WasmError.prototype, Error.prototype);
  defineValue(WasmError, "name", name, false, false);
  defineValue(WasmError, "prototype", WasmError.prototype, false, false, false);
  defineValue(WasmError.prototype, "name", name);
  defineValue(WasmError.prototype, "message", "");
  return WasmError as never;
}

export const [CompileError, LinkError, RuntimeError] = ["CompileError", "LinkError", "RuntimeError"].map(errorClass);

export function trap(message: string): never {
  throw new RuntimeError(message);
}
