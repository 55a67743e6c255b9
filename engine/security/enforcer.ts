// https://w3c.github.io/webappsec-csp/#integrations
import type { Element } from "../dom/element.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { reportingExceptions } from "../webidl/guest-value.ts";
import { parseIntegrity } from "./integrity.ts";
import { NO_POLICIES, type PolicyContainer, withPolicies } from "./policy-container.ts";
import type { Directive, Policy } from "./policy.ts";
import type { SourceList } from "./source-list.ts";
import { type Attempt, reportViolation } from "./violations.ts";

/** What may vouch for a script or a sheet, besides its address. */
export interface Credentials {
  nonce?: string;
  integrity?: string;
  isParserInserted?: boolean;
}

type InlineDirective = `${"script" | "style"}-src-${"elem" | "attr"}`;

/** Holds one window or worker to its policies. A question that a policy answers with no is reported as a violation. */
export class Enforcer {
  container: PolicyContainer = NO_POLICIES;
  /**
   * Departure: `import()` carries the last nonce that a script was accepted by, not that of the script that calls it.
   * Any script could read that nonce from the document.
   */
  scriptNonce = "";
  private readonly scope: GlobalScope;
  private hasRealm = false;
  private isEvalGuarded = false;

  constructor(scope: GlobalScope) {
    this.scope = scope;
  }

  adopt(container: PolicyContainer): void {
    this.container = container;
    if (this.hasRealm) this.guardEval();
  }

  realmCreated(): void {
    this.hasRealm = true;
    this.guardEval();
  }

  addFromMeta(content: string): void {
    this.adopt(withPolicies(this.container, content, "meta"));
  }

  allowsUrl(directive: Directive, url: URL, credentials: Credentials = {}): boolean {
    return this.allows({ directive, blocked: url }, (list) => {
      this.rememberNonce(directive, list, credentials);
      return verdictOnCredentials(directive, list, credentials) ?? list.allowsUrl(url);
    });
  }

  /** The gateway has refused a redirect. The page hears only of the address that it asked for. */
  reportRedirect(directive: Directive, asked: URL, target: URL, credentials: Credentials = {}): void {
    this.allows(
      { directive, blocked: asked },
      (list) => verdictOnCredentials(directive, list, credentials) ?? list.allowsUrl(target, true),
    );
  }

  /**
   * A `javascript:` address is a "script-src-elem" without credentials.
   * https://w3c.github.io/webappsec-csp/#match-element-to-source-list
   */
  allowsInline(directive: InlineDirective, source: string, element?: Element, credentials?: Credentials): boolean {
    if (this.container.policies.length === 0) return true;
    return this.allows({ directive, blocked: "inline", element, source }, (list) => {
      const isDynamic = directive.startsWith("script") && list.has("strict-dynamic");
      if (list.allowsAllInline && !isDynamic) return true;
      if (!credentials) return list.has("unsafe-hashes") && list.allowsText(source);
      this.rememberNonce(directive, list, credentials);
      return list.allowsNonce(credentials.nonce) || (isDynamic && !credentials.isParserInserted) || list.allowsText(source);
    });
  }

  // https://w3c.github.io/webappsec-csp/#can-compile-strings
  allowsEval(source: string): boolean {
    return this.allows({ directive: "script-src", blocked: "eval", source }, allowsEval);
  }

  // https://w3c.github.io/webappsec-csp/#can-compile-wasm-bytes
  allowsWasm(): boolean {
    return this.allows(
      { directive: "script-src", blocked: "wasm-eval", source: "" },
      (list) => list.has("unsafe-eval") || list.has("wasm-unsafe-eval"),
    );
  }

  private allows(attempt: Attempt, test: (list: SourceList, policy: Policy) => boolean): boolean {
    let isAllowed = true;
    for (const policy of this.container.policies) {
      const list = policy.sourcesFor(attempt.directive);
      if (!list || test(list, policy)) continue;
      reportViolation(this.scope, policy, attempt);
      if (policy.isEnforced) isAllowed = false;
    }
    return isAllowed;
  }

  /** Departure: a report-only policy hears of no `eval`, since a guarded one could not see its caller's variables. */
  private guardEval(): void {
    const { scope } = this;
    const isForbidden = this.container.policies.some((policy) => {
      const list = policy.isEnforced && policy.sourcesFor("script-src");
      return list && !allowsEval(list, policy);
    });
    if (isForbidden === this.isEvalGuarded) return;
    this.isEvalGuarded = isForbidden;
    const report = (source: unknown): void => void this.allowsEval(String(source));
    reportingExceptions(scope, () => scope.agent.callHelper(scope, "guardEval", isForbidden ? report : null));
  }

  private rememberNonce(directive: Directive, list: SourceList, { nonce = "" }: Credentials): void {
    if (directive === "script-src-elem" && list.allowsNonce(nonce)) this.scriptNonce = nonce;
  }
}

function allowsEval(list: SourceList, policy: Policy): boolean {
  return list.has("unsafe-eval") || (list.has("trusted-types-eval") && policy.valuesOf("require-trusted-types-for") !== undefined);
}

/**
 * Undefined where the address decides.
 * https://w3c.github.io/webappsec-csp/#script-pre-request
 */
export function verdictOnCredentials(directive: Directive, list: SourceList, credentials: Credentials): boolean | undefined {
  if (list.allowsNonce(credentials.nonce)) return true;
  if (directive !== "script-src-elem" && directive !== "worker-src") return undefined;
  if (list.allowsIntegrity(parseIntegrity(credentials.integrity))) return true;
  return list.has("strict-dynamic") ? !credentials.isParserInserted : undefined;
}

// https://w3c.github.io/webappsec-csp/#is-element-nonceable
export function nonceOf(element: Element): string {
  const { nonce = "" } = element as { nonce?: string };
  // An injected tag that was left open has swallowed the real one, and its nonce with it.
  const hasSwallowed =
    nonce && element.attributeList.some(({ localName, value }) => /<(?:script|style|link)/i.test(`${localName} ${value}`));
  return hasSwallowed ? "" : nonce;
}
