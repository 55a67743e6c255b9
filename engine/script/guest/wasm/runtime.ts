// polywasm translates each of a module's functions to JavaScript when it is first called.
import load, { type Polywasm } from "polywasm";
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

export let polywasm: Polywasm;

/** `compiler` is the real `Function`, which a Content-Security-Policy may have put out of the page's reach. */
export function startRuntime(compiler: FunctionConstructor): void {
  polywasm = load(compiler, (message) => {
    throw new RuntimeError(message);
  });
}

/** The hidden state of one class's objects. */
export class Slots<State> {
  private readonly states = new WeakMap<object, State>();
  private readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  find(object: unknown): State | undefined {
    return this.states.get(object as object);
  }

  of(object: unknown): State {
    const state = this.find(object);
    if (!state) throw new TypeError(`The value is not a WebAssembly.${this.name}.`);
    return state;
  }

  attach<Owner extends object>(object: Owner, state: State): Owner {
    this.states.set(object, state);
    return object;
  }
}
