// The checks that a request passes before it leaves: https://fetch.spec.whatwg.org/#main-fetch
import type { NetRequest } from "../net/messages.ts";
import { type Credentials, type Enforcer, verdictOnCredentials } from "./enforcer.ts";
import { type PolicyContainer, upgradesRequests } from "./policy-container.ts";
import type { Directive } from "./policy.ts";
import { isRefusal, refusal } from "./refusals.ts";
import { boundedLists, isInsecure, type RequestPolicy, upgraded } from "./request-policy.ts";

export interface RequestCredentials extends Credentials {
  /** Where the destination does not tell it, as for a JSON module. */
  directive?: Directive;
}

// https://w3c.github.io/webappsec-csp/#effective-directive-for-a-request
const DIRECTIVES: Partial<Record<NetRequest["destination"], Directive>> = {
  script: "script-src-elem",
  style: "style-src-elem",
  worker: "worker-src",
  image: "img-src",
};

const directiveOf = ({ destination }: NetRequest, credentials: RequestCredentials): Directive =>
  credentials.directive ?? DIRECTIVES[destination] ?? "connect-src";

/** Gives the request as it is to be sent, with the rules for its redirects. Throws if it may not be. */
export function admitRequest(enforcer: Enforcer, request: NetRequest, credentials: RequestCredentials = {}): NetRequest {
  const { container } = enforcer;
  if (container.policies.length === 0 && !container.isSecure) return request;
  const url = addressUnder(container, request.url);
  const directive = directiveOf(request, credentials);
  if (!enforcer.allowsUrl(directive, url, credentials)) throw refusal("policy", url.href);
  if (container.isSecure && isInsecure(url)) throw refusal("mixed", url.href);
  return { ...request, url: url.href, policy: requestPolicy(container, directive, url, credentials) };
}

/** As `admitRequest`, for a guess that nobody is to hear of. Gives null if it may not be sent. */
export function admitPreload(container: PolicyContainer, request: NetRequest, credentials: Credentials): NetRequest | null {
  if (container.policies.length === 0 && !container.isSecure) return request;
  const url = addressUnder(container, request.url);
  const directive = directiveOf(request, credentials);
  const isAllowed = container.policies.every((policy) => {
    const list = policy.isEnforced && policy.sourcesFor(directive);
    return !list || (verdictOnCredentials(directive, list, credentials) ?? list.allowsUrl(url));
  });
  if (!isAllowed || (container.isSecure && isInsecure(url))) return null;
  return { ...request, url: url.href, policy: requestPolicy(container, directive, url, credentials) };
}

/** Tells the page of a failure, if it was a redirect that its policy forbids. */
export function reportIfRedirected(enforcer: Enforcer, error: unknown, request: NetRequest, credentials: RequestCredentials = {}): void {
  if (!isRefusal(error, "redirect")) return;
  enforcer.reportRedirect(directiveOf(request, credentials), new URL(request.url), new URL(error.quoted!), credentials);
}

export function addressUnder(container: PolicyContainer, address: string): URL {
  return upgradesRequests(container) ? upgraded(new URL(address)) : new URL(address);
}

/** The lists that a redirect's address must be in. */
export function originListsOf({ policies }: PolicyContainer, directive: Directive, credentials: Credentials = {}): string[] {
  return policies.flatMap((policy) => {
    const list = policy.isEnforced && policy.sourcesFor(directive);
    return list && !verdictOnCredentials(directive, list, credentials) ? [policy.originsFor(directive)] : [];
  });
}

function requestPolicy(container: PolicyContainer, directive: Directive, url: URL, credentials: Credentials): RequestPolicy {
  return {
    allowedOrigins: boundedLists(originListsOf(container, directive, credentials), url),
    upgrades: upgradesRequests(container),
    needsSecure: container.isSecure,
  };
}
