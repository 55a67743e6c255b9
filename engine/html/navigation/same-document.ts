import { dispatch } from "../../dom/events/dispatch.ts";
import { HashChangeEvent, PopStateEvent } from "../events/navigation-events.ts";
import { withoutFragment } from "../../url/href.ts";
import { History } from "../window/history.ts";
import type { Window } from "../window/window.ts";

const fragmentOf = (url: string): string | undefined => url.match(/#.*/s)?.[0];

// https://html.spec.whatwg.org/multipage/browsing-the-web.html#update-document-for-history-step-application
export function announceSameDocumentChange(window: Window, oldURL: string): void {
  const newURL = window.ownUrl;
  // `:target` may now match another element.
  window.document.documentElement?.stateChanged();
  if (window.hasListener("popstate")) dispatch(window, new PopStateEvent("popstate", { state: window.singleton(History).state }));
  if (fragmentOf(oldURL) !== fragmentOf(newURL))
    window.queueTask(() => dispatch(window, new HashChangeEvent("hashchange", { oldURL, newURL })));
}

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#can-have-its-url-rewritten
export function mayRewrite(fromUrl: string, toUrl: string): boolean {
  const [from, to] = [new URL(fromUrl), new URL(toUrl)];
  if (from.origin === "null" || from.protocol === "blob:") return withoutFragment(from.href) === withoutFragment(to.href);
  return from.protocol === to.protocol && from.host === to.host && from.username === to.username && from.password === to.password;
}
