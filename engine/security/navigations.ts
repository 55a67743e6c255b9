// The checks on a navigation: where a form may go, what a frame may show, and who may frame it.
import type { Navigable, Navigation } from "../html/navigation/navigable.ts";
import { serializeOrigin } from "../html/origin.ts";
import type { Window } from "../html/window/window.ts";
import { headerValue, type NetResponseHead } from "../net/messages.ts";
import { asciiLowercase } from "../../base/strings.ts";
import { policiesOf, upgradesRequests } from "./policy-container.ts";
import { isRefusal, refusal } from "./refusals.ts";
import { boundedLists, isInsecure, type RequestPolicy, upgraded } from "./request-policy.ts";
import { originListsOf } from "./requests.ts";

/** Gives the address to ask for, and the rules for its redirects. Throws if the navigation may not start. */
export function admitNavigation(
  { parent }: Navigable,
  { url: address, source, isForm }: Navigation,
): { url: string; policy?: RequestPolicy } {
  const embedder = parent?.window.enforcer;
  const sender = isForm ? source?.enforcer : undefined;
  if (!source || address.startsWith("about:")) return { url: address };
  const asked = new URL(address);
  const upgrades = [embedder, sender].some((each) => each && upgradesRequests(each.container));
  const url = upgrades || upgradesOwnHost(source, asked, isForm) ? upgraded(asked) : asked;
  if (sender && !sender.allowsUrl("form-action", url)) throw refusal("form", url.href);
  if (embedder && !embedder.allowsUrl("frame-src", url)) throw refusal("policy", url.href);

  const needsSecure = [embedder, sender].some((each) => each?.container.isSecure);
  if (needsSecure && isInsecure(url)) throw refusal(isForm ? "clearForm" : "mixed", url.href);
  const lists = [
    ...(sender ? originListsOf(sender.container, "form-action") : []),
    ...(embedder ? originListsOf(embedder.container, "frame-src") : []),
  ];
  return { url: url.href, policy: { allowedOrigins: boundedLists(lists, url), upgrades, needsSecure } };
}

/** Departure: where Chromium would warn, a form for the page's own host goes over https, which that host is known to serve. */
function upgradesOwnHost({ enforcer: { container } }: Window, url: URL, isForm = false): boolean {
  return url.host === container.self?.host && (upgradesRequests(container) || (isForm && container.self.protocol === "https:"));
}

export function reportIfRedirectedNavigation({ parent }: Navigable, { url, source, isForm }: Navigation, error: unknown): void {
  if (!isRefusal(error, "redirect")) return;
  const [asked, target] = [new URL(url), new URL(error.quoted!)];
  if (isForm) source?.enforcer.reportRedirect("form-action", asked, target);
  parent?.window.enforcer.reportRedirect("frame-src", asked, target);
}

/** Throws if the response may not be shown in a frame of `parent`. */
export function checkFraming(parent: Navigable, response: NetResponseHead): void {
  const ancestors: string[] = [];
  for (let above: Navigable | null = parent; above; above = above.parent) ancestors.push(serializeOrigin(above.window.securityOrigin));
  const lists = policiesOf(response).policies.flatMap((policy) => (policy.isEnforced && policy.sourcesFor("frame-ancestors")) || []);
  // https://w3c.github.io/webappsec-csp/#frame-ancestors-navigation-response
  const isListed = (origin: string): boolean => origin !== "null" && lists.every((list) => list.allowsUrl(new URL(origin)));
  if (lists.length > 0 && !ancestors.every(isListed)) throw refusal("ancestors", response.url);
  if (lists.length === 0 && !adheresToFrameOptions(response, ancestors)) throw refusal("frameOptions", response.url);
}

// https://html.spec.whatwg.org/multipage/speculative-loading.html#the-x-frame-options-header
function adheresToFrameOptions({ url, headers }: NetResponseHead, ancestors: string[]): boolean {
  const options = new Set((headerValue(headers, "x-frame-options") ?? "").split(",").map((value) => asciiLowercase(value.trim())));
  if (options.size > 1) return !["deny", "sameorigin", "allowall"].some((option) => options.has(option));
  const { origin } = new URL(url);
  return options.has("sameorigin") ? ancestors.every((ancestor) => ancestor === origin) : !options.has("deny");
}
