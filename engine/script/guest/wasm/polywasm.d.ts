// The package as build/guest-packages.mjs wraps it.
declare module "polywasm" {
  type Limits = { initial: number; maximum: number | undefined };

  export interface RawMemory {
    readonly buffer: ArrayBuffer;
    grow(pages: number): number;
  }

  export interface RawTable {
    readonly length: number;
    get(index: number): unknown;
    set(index: number, value: unknown): void;
    grow(count: number, value: unknown): number;
  }

  export interface Polywasm {
    Module: new (bytes: Uint8Array) => object;
    /** An imported global is a function that adds it to the instance's list. */
    Instance: new (module: object, imports: object) => { exports: Record<string, unknown> };
    Memory: new (limits: Limits) => RawMemory;
    Table: new (type: Limits & { element: string }) => RawTable;
    isWasmFunction(value: unknown): boolean;
  }

  export default function load(compiler: FunctionConstructor, trap: (message: string) => never): Polywasm;
}
