import type { ErrorCode } from "../../base/errors.ts";
import type { ApprovalOutcome } from "../../session/approvals/types.ts";
import type { SearchResult } from "./answers.ts";

/** What a tool adds to its call's record. */
export interface CallFacts {
  session?: string;
  /** The address that the call asked for. */
  asked?: string;
  /** The address at which it ended. */
  url?: string;
  status?: number;
  /** For `web.fetch_many`. */
  pages?: { url: string; outcome: "ok" | ErrorCode }[];
  /** The names of the secrets that the call asked to fill. */
  secrets?: string[];
  query?: string;
  results?: SearchResult[];
  question?: string;
  answer?: string;
  /** Files that were saved, uploaded or asked about, within the run's folder. */
  files?: string[];
  /** The name of the picture that was kept after the action. */
  picture?: string;
}

/** One call. What the agent typed into fields is left out, and secrets are masked. */
export interface CallRecord extends CallFacts {
  version: 1;
  /** When the call began, in ISO 8601. */
  time: string;
  account: string;
  run?: string;
  agent?: string;
  egress?: string;
  profile?: string;
  tool: string;
  outcome: "ok" | ErrorCode;
  /** The error's message. */
  message?: string;
  /** Less waits for approval. */
  ms: number;
  approvals: ApprovalOutcome[];
  /** Requests that the guard, the policy or a limit refused, since the session's previous call. */
  refused: { url: string; code: ErrorCode }[];
}
