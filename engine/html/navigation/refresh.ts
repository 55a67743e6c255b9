import type { Document } from "../../dom/document.ts";
import { parseRefresh, REDIRECT_SECONDS } from "../../net/refresh.ts";
import type { Window } from "../window/window.ts";

const refreshing = new WeakSet<Document>();

// https://html.spec.whatwg.org/multipage/semantics.html#shared-declarative-refresh-steps
export function startRefresh(window: Window, content: string | null): void {
  const { document } = window;
  const refresh = parseRefresh(content);
  if (!refresh || refreshing.has(document) || !window.navigable.allows("scripts")) return;
  const { seconds, address } = refresh;
  const url = address ? document.parseUrl(address)?.href : document.URL;
  if (!url || url.startsWith("javascript:")) return;
  refreshing.add(document);

  const reload = url === document.URL;
  const isRedirect = !reload && seconds <= REDIRECT_SECONDS;
  if (!reload && !isRedirect && !window.navigable.parent) {
    window.report({ kind: "refresh-pending", seconds, url });
  }
  const go = (): void => window.navigable.navigate({ url, source: window, replace: true, reload });
  window.loadState.whenNothingDelaysLoad(() => (isRedirect ? window.queueTask(go) : window.setTimer(go, seconds * 1000, reload)));
}
