// Gets the response that a navigation is to show.
import { unescape as percentDecode } from "node:querystring";
import { unusable } from "../../fetch/unusable.ts";
import { fetchLocal } from "../../fetch/local-schemes.ts";
import { isTracker } from "../../fetch/trackers.ts";
import { notOfTheWeb } from "../../net/failures.ts";
import { createRequest, type NetRequest, responseOf, type WholeResponse } from "../../net/messages.ts";
import type { Page } from "../../page/page.ts";
import { admitNavigation, checkFraming } from "../../security/navigations.ts";
import { isAttachment } from "../../security/sandboxing.ts";
import { reportBlockedScript } from "../../security/violations.ts";
import { isAboutBlank, isHttp } from "../../url/href.ts";
import { isSavedByType } from "./downloads.ts";
import { saysNothing } from "./frame-content.ts";
import type { Navigable, Navigation } from "./navigable.ts";

/** What stands in a link whose work a listener does. */
const DOES_NOTHING = /^javascript:(?:void ?\(?0\)?|false|""|'')?;?$/;

const htmlResponse = (url: string, html: string): WholeResponse => responseOf(url, "text/html;charset=utf-8", Buffer.from(html));

/** Null means that the navigable stays as it is. Rejects with a LecternError. */
export async function fetchNavigation(navigable: Navigable, navigation: Navigation, signal: AbortSignal): Promise<WholeResponse | null> {
  const { page, parent } = navigable;
  const { url, download } = navigation;
  navigable.traversable.countNavigation(navigable);
  const admitted = admitNavigation(navigable, navigation);
  const response =
    localNavigation(navigable, navigation) ??
    (await page.embedder.fetchWhole({ ...requestFor(navigable, navigation), ...admitted }, signal));
  if (signal.aborted || response.status === 204 || response.status === 205) return null;

  const isAskedFor = download !== undefined || isAttachment(response);
  // Departure: a file that a window goes to is shown, since reading it is what an agent came for.
  const isAlwaysShown = !parent && isHttp(url);
  const isSaved = isAskedFor || (!isAlwaysShown && response.status < 400 && isSavedByType(response));
  if (isSaved) page.embedder.downloaded(response, download ?? "");
  if (isSaved && !isAlwaysShown) {
    if (!parent && !isAskedFor && url.startsWith("blob:") && isReadable(page, response)) return response;
    page.embedder.report({ kind: "download-offered", name: download || undefined });
    return null;
  }
  if (parent) admitFrame(parent, response);
  // As in browsers, a page cannot replace itself with a data: address, which would pass its words off as no site's.
  else if (url.startsWith("data:")) throw notOfTheWeb(url);
  else page.embedder.admit(response);
  return response;
}

function isReadable({ embedder }: Page, response: WholeResponse): boolean {
  try {
    embedder.admit(response);
    return true;
  } catch {
    return false;
  }
}

function admitFrame(parent: Navigable, response: WholeResponse): void {
  checkFraming(parent, response);
  if (response.status >= 400 && saysNothing(response)) throw unusable(response);
}

function localNavigation(navigable: Navigable, { url, source, srcdoc }: Navigation): WholeResponse | null {
  const { page, parent } = navigable;
  if (srcdoc !== undefined) return htmlResponse("about:srcdoc", srcdoc);
  if (isAboutBlank(url)) return htmlResponse(url, "");
  if (isHttp(url))
    return parent && isTracker(url) && !isTracker(navigable.traversable.document.URL) ? htmlResponse("about:blank", "") : null;
  const local = fetchLocal(url, source?.securityOrigin ?? null, page.blobs);
  if (local) return local;
  throw notOfTheWeb(url);
}

function requestFor({ traversable, parent }: Navigable, { url, source, post, referrerPolicy = "", reload }: Navigation): NetRequest {
  const fields: Partial<NetRequest> = {
    destination: parent ? "iframe" : "document",
    mode: "navigate",
    cache: reload ? "no-cache" : "default",
    topUrl: parent ? traversable.document.URL : url,
    referrerPolicy,
    ...(post && { method: "POST", body: post.body, headers: [["content-type", post.contentType]] }),
  };
  return source ? source.loader.request(url, fields) : createRequest(url, fields);
}

// https://html.spec.whatwg.org/multipage/browsing-the-web.html#the-javascript:-url-special-case
export function runJavaScriptUrl(navigable: Navigable, { url, source, isForm }: Navigation): void {
  const { window } = navigable;
  if (source?.securityOrigin !== window.securityOrigin || !window.scriptingEnabled) return;
  window.queueTask(() => {
    const text = percentDecode(url);
    const isAllowed =
      (!isForm || source.enforcer.allowsUrl("form-action", new URL(url))) &&
      [...new Set([source, window])].every(({ enforcer }) => enforcer.allowsInline("script-src-elem", text));
    if (!isAllowed && !DOES_NOTHING.test(text)) reportBlockedScript(window);
    const result = isAllowed && window.agent.runScript(window, { source: text.slice("javascript:".length), url: window.ownUrl });
    if (navigable.pendingUrl !== null) return;
    if (typeof result === "string" && navigable.parent) navigable.navigate({ url: "about:srcdoc", source, srcdoc: result, replace: true });
  });
}
