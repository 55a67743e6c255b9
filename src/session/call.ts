import type { Diagnostic } from "../engine/embedder.ts";
import type { Access } from "./access.ts";
import type { Run } from "./run.ts";

/** Who makes a call and under what rules, and what is learned on the way. */
export interface Call {
  readonly run: Run;
  readonly access: Access;
  readonly diagnostics: Diagnostic[];
}
