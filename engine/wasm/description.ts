// What the host tells the sandbox of a module that it has read.

export interface Limits {
  initial: number;
  maximum: number | null;
}

export type ExternalType =
  | { kind: "function"; signature: string }
  | ({ kind: "table"; element: string } & Limits)
  | ({ kind: "memory" } & Limits)
  | { kind: "global"; value: string; mutable: boolean };

export interface ModuleDescription {
  imports: { module: string; name: string; type: ExternalType }[];
  /** `index` counts the module's things of that kind, the imported ones first. */
  exports: { name: string; index: number; type: ExternalType }[];
  customSections: { name: string; start: number; end: number }[];
}
