// The cookies that a document's scripts can read and write.
import type { Document } from "../../dom/document.ts";
import { isHttp } from "../../url/href.ts";
import { DOMException } from "../../webidl/dom-exception.ts";

export function readCookies(document: Document): string {
  const url = cookieUrlOf(document);
  return url ? document.scope!.page.embedder.cookies(url, document.scope!.traversable.document.URL) : "";
}

export function writeCookie(document: Document, text: string): void {
  const url = cookieUrlOf(document);
  if (url) document.scope!.page.embedder.setCookie(url, document.scope!.traversable.document.URL, text);
}

/** A blank window, or a blank or srcdoc frame, shares the cookies of the page that made it. */
function cookieUrlOf(document: Document): string | null {
  let navigable = document.defaultView?.navigable ?? null;
  if (navigable && !navigable.allows("same-origin")) throw new DOMException("A sandboxed document has no cookies.", "SecurityError");
  while (navigable && !isHttp(navigable.document.URL)) navigable = navigable.parent ?? navigable.traversable.openedBy;
  return navigable?.document.origin === document.origin ? navigable.document.URL : null;
}
