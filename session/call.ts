import type { ErrorCode } from "../base/errors.ts";
import type { Diagnostic } from "../engine/embedder.ts";
import type { Route } from "../engine/net/route.ts";
import type { Approvals } from "./approvals/approvals.ts";
import type { Upload } from "./driver/page-driver.ts";
import type { Access } from "./policy/access.ts";
import type { CallClock } from "./policy/call-clock.ts";
import type { Run } from "./policy/run.ts";
import type { Profile } from "./profiles/profile.ts";

export interface Refusal {
  url: string;
  code: ErrorCode;
}

/** Who makes a call and under what rules, and what is learned on the way. */
export interface Call {
  readonly run: Run;
  /** Aborts, with a LecternError, when the caller no longer wants the answer. */
  readonly signal: AbortSignal;
  /** Told when another call begins to wait for this one's session. */
  readonly onBlocking: (() => void) | undefined;
  /** The caller is one of several HTTP clients of its account, and has named no run. */
  readonly sharesAccount: boolean;
  /** Its sessions take the account's `sharedSessions` places. */
  readonly sharesPlaces: boolean;
  readonly access: Access;
  readonly approvals: Approvals;
  /** The egress route. */
  readonly proxy: Route | undefined;
  readonly profile: Profile | undefined;
  /** For a call that works in several sessions. Otherwise its clock starts with its turn in the session. */
  readonly clock?: CallClock;
  readUpload(path: string): Promise<Upload>;
  readonly diagnostics: Diagnostic[];
  readonly refused: Refusal[];
}
