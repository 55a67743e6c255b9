// https://html.spec.whatwg.org/multipage/browsers.html#policy-containers
import { headerValue, type NetResponseHead } from "../net/messages.ts";
import { type Delivery, Policy } from "./policy.ts";

/** What a document or a worker is held to. A change makes a new one, so that what was inherited stays as it was. */
export interface PolicyContainer {
  readonly policies: readonly Policy[];
  /** The origin that 'self' stands for. A sandboxed document has one too. */
  readonly self: URL | null;
  /** It, or a document above it, came over https. */
  readonly isSecure: boolean;
}

export const NO_POLICIES: PolicyContainer = { policies: [], self: null, isSecure: false };

// Each check goes through every policy. To drop those past a limit would allow too much, so one that allows nothing stands in.
const MAX_POLICIES = 100;
const MAX_POLICY_CHARS = 1024 * 1024;
const FORBIDS_ALL = "default-src 'none'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'";

// https://w3c.github.io/webappsec-csp/#parse-response-csp
export function policiesOf({ url, headers }: NetResponseHead, above = NO_POLICIES): PolicyContainer {
  const self = URL.parse(url);
  const bare = { policies: [], self, isSecure: above.isSecure || self?.protocol === "https:" };
  const enforced = withPolicies(bare, headerValue(headers, "content-security-policy"), "header");
  return withPolicies(enforced, headerValue(headers, "content-security-policy-report-only"), "report-only");
}

export function withPolicies(container: PolicyContainer, serialized: string | null, delivery: Delivery): PolicyContainer {
  if (!serialized) return container;
  const policies = [...container.policies];
  let room = policies.reduce((left, { text }) => left - text.length, MAX_POLICY_CHARS);
  const add = (text: string): void => {
    if (!policies.some((known) => known.text === text && known.delivery === delivery))
      policies.push(new Policy(text, delivery, container.self));
  };
  for (const text of new Set(serialized.split(",").map((each) => each.trim()))) {
    room -= text.length;
    if (room < 0 || policies.length >= MAX_POLICIES) {
      add(FORBIDS_ALL);
      break;
    }
    if (text) add(text);
  }
  return { ...container, policies };
}

export function upgradesRequests({ policies }: PolicyContainer): boolean {
  return policies.some((policy) => policy.valuesOf("upgrade-insecure-requests"));
}
