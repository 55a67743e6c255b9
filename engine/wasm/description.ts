// What the host tells the sandbox of a module that it has read.

export interface Limits {
  initial: number;
  maximum: number | null;
}

export interface Signature {
  parameters: string[];
  results: string[];
  /** The same for equal signatures. */
  key: string;
}

export type GlobalType = { kind: "global"; value: string; mutable: boolean };
export type TableType = { kind: "table"; element: string } & Limits;
export type MemoryType = { kind: "memory" } & Limits;
export type ExternalType = { kind: "function"; signature: number } | TableType | MemoryType | GlobalType;

/** An i32, or the translation of a function that gives the value. */
export type Constant = number | string;

interface Stretch {
  start: number;
  end: number;
}

/** Its lists of functions, tables, memories and globals begin with the imported ones. */
export interface ModuleDescription {
  signatures: Signature[];
  /** Each function's place in `signatures`. */
  functions: number[];
  tables: TableType[];
  memories: MemoryType[];
  globals: (GlobalType & { initial?: Constant })[];
  imports: { module: string; name: string; type: ExternalType }[];
  exports: { name: string; kind: ExternalType["kind"]; index: number }[];
  /** An item that is a number is a function's index. A segment without an offset is passive. */
  elements: { table: number; offset?: Constant; items: Constant[] }[];
  data: (Stretch & { offset?: Constant })[];
  start?: number;
  customSections: (Stretch & { name: string })[];
}
