// The members of Document that reach its window, its cookies or its loading.
import { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { headerValue } from "../../net/messages.ts";
import { isHttp } from "../../url/href.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { serializeOrigin } from "../origin.ts";
import { scriptsOf } from "../scripting/document-scripts.ts";
import { Location } from "./location.ts";

export class DocumentWindowPartial extends Document {
  get location(): Location | null {
    return this.defaultView?.singleton(Location) ?? null;
  }

  get currentScript(): Element | null {
    return scriptsOf(this).current;
  }

  get referrer(): string {
    const referrer = URL.parse(this.defaultView?.navigable.entry.document.referrer ?? "");
    if (!referrer || !isHttp(referrer.href)) return "";
    return referrer.origin + (referrer.origin === this.origin ? referrer.pathname + referrer.search : "/");
  }

  /** As in current browsers, setting it changes nothing. */
  get domain(): string {
    return URL.parse(serializeOrigin(this.origin))?.hostname ?? "";
  }

  get cookie(): string {
    const url = cookieUrlOf(this);
    return url ? this.scope!.page.embedder.cookies(url, this.scope!.traversable.document.URL) : "";
  }

  set cookie(text: string) {
    const url = cookieUrlOf(this);
    if (url) this.scope!.page.embedder.setCookie(url, this.scope!.traversable.document.URL, text);
  }

  get lastModified(): string {
    const header = headerValue(this.defaultView?.navigable.entry.document.response?.headers ?? [], "last-modified");
    const date = new Date(Date.parse(header ?? "") || (this.scope?.page.loop.now() ?? Date.now()));
    const timeZone = this.scope?.page.embedder.timeZone;
    const day = date.toLocaleDateString("en-US", { day: "2-digit", month: "2-digit", year: "numeric", timeZone });
    return `${day} ${date.toLocaleTimeString("en-GB", { timeZone })}`;
  }
}

/** A blank window, or a blank or srcdoc frame, shares the cookies of the page that made it. */
function cookieUrlOf(document: Document): string | null {
  let navigable = document.defaultView?.navigable ?? null;
  if (navigable && !navigable.allows("same-origin")) throw new DOMException("A sandboxed document has no cookies.", "SecurityError");
  while (navigable && !isHttp(navigable.document.URL)) navigable = navigable.parent ?? navigable.traversable.openedBy;
  return navigable?.document.origin === document.origin ? navigable.document.URL : null;
}
