// https://w3c.github.io/webappsec-csp/#report-violation
// Departure: nothing is sent to `report-uri` or `report-to`.
import type { Element } from "../dom/element.ts";
import { dispatch } from "../dom/events/dispatch.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import type { Window } from "../html/window/window.ts";
import type { Directive, Policy } from "./policy.ts";
import { SecurityPolicyViolationEvent } from "./security-policy-violation-event.ts";

export interface Attempt {
  directive: Directive;
  /** An address as it was before any redirect, "inline" or "eval". */
  blocked: URL | string;
  element?: Element;
  /** The code or the style. */
  source?: string;
}

const SAMPLE_CHARS = 40;

export function reportViolation(scope: GlobalScope, policy: Policy, { directive, blocked, element, source = "" }: Attempt): void {
  const blockedURI = typeof blocked === "string" ? blocked : stripped(blocked);
  const message = `${policy.isEnforced ? "Blocked" : "Reported"} by the ${directive} of the Content-Security-Policy: ${blockedURI}`;
  scope.page.embedder.diagnose({ kind: "console", level: "error", message });
  if (!scope.scriptingEnabled) return;
  const { document, navigable } = scope as Partial<Window>;
  const event = new SecurityPolicyViolationEvent("securitypolicyviolation", {
    bubbles: true,
    composed: true,
    documentURI: stripped(new URL(scope.ownUrl)),
    blockedURI,
    effectiveDirective: directive,
    violatedDirective: directive,
    originalPolicy: policy.text,
    disposition: policy.isEnforced ? "enforce" : "report",
    sample: policy.sourcesFor(directive)?.has("report-sample") ? source.trim().slice(0, SAMPLE_CHARS) : "",
    statusCode: navigable?.entry.document.response?.status,
  });
  scope.queueTask(() => dispatch(element?.isConnected && element.nodeDocument === document ? element : (document ?? scope), event));
}

export function reportBlockedScript(scope: GlobalScope): null {
  scope.report({ kind: "script-forbidden" });
  return null;
}

// https://w3c.github.io/webappsec-csp/#strip-url-for-use-in-reports
function stripped(url: URL): string {
  return /^(?:http|ws)s?:$/.test(url.protocol) ? url.origin + url.pathname + url.search : url.protocol.slice(0, -1);
}
