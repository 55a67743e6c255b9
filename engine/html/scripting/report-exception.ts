// https://html.spec.whatwg.org/multipage/webappapis.html#report-an-exception
import { dispatch } from "../../dom/events/dispatch.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { GuestError, GuestValue, ScriptsStopped } from "../../webidl/guest-value.ts";
import { ErrorEvent } from "../events/error-event.ts";
import type { GlobalScope } from "./global-scope.ts";

/** The first frame of a stack that is in a script of the page's, rather than in the prelude or in `eval`. */
const FIRST_FRAME = /((?:https?|blob|data|file|about):\S*):(\d+):(\d+)(?=\)?$)/m;

const MUTED = { message: "Script error.", error: null };
const MAX_STACK_LENGTH = 4000;

export function reportException(scope: GlobalScope, thrown: unknown, isMuted = false): void {
  if (thrown instanceof ScriptsStopped) return;
  const error = thrown instanceof GuestError ? thrown.value : thrown;
  const description = describeError(error);
  if (!scope.isReportingException) {
    scope.isReportingException = true;
    const details = errorDetailsOf(scope, error, description);
    const unhandled = dispatch(scope, new ErrorEvent("error", { cancelable: true, ...(isMuted ? MUTED : details) }));
    scope.isReportingException = false;
    if (!unhandled) return;
  }
  recordFailure(scope, description.message, description.stack);
}

// https://html.spec.whatwg.org/multipage/webappapis.html#extract-error
export function errorDetailsOf(scope: GlobalScope, error: unknown, { message, stack } = describeError(error)) {
  const [, filename = scope.ownUrl, line = 0, column = 0] = stack.match(FIRST_FRAME) ?? [];
  return { message: `Uncaught ${message}`, error, filename, lineno: Number(line), colno: Number(column) };
}

/** Tells the embedder and the debugging log of an exception or a rejection that the page did not handle. */
export function recordFailure(scope: GlobalScope, message: string, stack: string): void {
  const { embedder } = scope.page;
  const place = stack.match(FIRST_FRAME)?.[0] ?? scope.ownUrl;
  embedder.diagnose({ kind: "error", message, place, stack });
  const missing = message.match(/^ReferenceError: ([\w$]+) is not defined/)?.[1];
  if (missing) embedder.diagnose({ kind: "missing-global", name: missing });
  embedder.report({ kind: "script-error", message });
}

export function describeError(error: unknown): { message: string; stack: string } {
  if (error instanceof DOMException || error instanceof Error) return { message: `${error.name}: ${error.message}`, stack: "" };
  if (!(error instanceof GuestValue))
    return { message: typeof error === "object" && error ? error.constructor.name : String(error), stack: "" };
  try {
    const [message, stack] = (error.scope.agent.callHelper(error.scope, "describeError", error) as GuestValue).convert(
      "sequence<DOMString>",
    ) as string[];
    return { message, stack: stack.slice(0, MAX_STACK_LENGTH) };
  } catch {
    return { message: "an error that cannot be described", stack: "" };
  }
}
