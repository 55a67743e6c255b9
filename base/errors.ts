export type ErrorCode =
  | "bad_argument"
  | "private_address"
  | "host_not_allowed"
  | "too_many_sessions"
  | "session_closed"
  | "stale_number"
  | "too_large"
  | "timeout"
  | "unsupported_type"
  | "network"
  | "approval_denied"
  | "limit"
  | "cancelled"
  | "internal";

/** A failure that a caller is told of. The message names the cause and the next step, in Lectern's own words. */
export class LecternError extends Error {
  override readonly name = "LecternError";
  readonly code: ErrorCode;
  /** Words that a page or a server chose, such as a refused address. They are shown apart, as data. */
  readonly quoted: string | undefined;

  constructor(code: ErrorCode, message: string, quoted?: string) {
    super(message);
    this.code = code;
    this.quoted = quoted;
  }
}

/** Any other exception is a fault of Lectern's own. Its words may hold a page's, so they are quoted. */
export function asLecternError(error: unknown): LecternError {
  if (error instanceof LecternError) return error;
  const message = "Lectern failed on this call. Try again, or try another page; `lectern read --debug` shows more.";
  return new LecternError("internal", message, String(error));
}

/** Of one of Node's errors, such as `ENOENT`. */
export function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}

export function cancelled(): LecternError {
  return new LecternError("cancelled", "The call was cancelled by its caller. Read the page to see how far it came.");
}

export const CLOSED_MESSAGE = "Lectern has been closed.";

/** A LecternError as it crosses to another thread. */
export interface Failure {
  code: ErrorCode;
  message: string;
  quoted: string | undefined;
}

export function toFailure(error: unknown): Failure {
  const { code, message, quoted } = asLecternError(error);
  return { code, message, quoted };
}

export function fromFailure({ code, message, quoted }: Failure): LecternError {
  return new LecternError(code, message, quoted);
}
