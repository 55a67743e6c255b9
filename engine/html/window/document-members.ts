// The members of Document that reach its window, its cookies or its loading.
import { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { headerValue } from "../../net/messages.ts";
import { isHttp } from "../../url/href.ts";
import { serializeOrigin } from "../origin.ts";
import { scriptsOf } from "../scripting/document-scripts.ts";
import { readCookies, writeCookie } from "./document-cookies.ts";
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
    return readCookies(this);
  }

  set cookie(text: string) {
    writeCookie(this, text);
  }

  get lastModified(): string {
    const header = headerValue(this.defaultView?.navigable.entry.document.response?.headers ?? [], "last-modified");
    const date = new Date(Date.parse(header ?? "") || (this.scope?.page.loop.now() ?? Date.now()));
    const timeZone = this.scope?.page.embedder.timeZone;
    const day = date.toLocaleDateString("en-US", { day: "2-digit", month: "2-digit", year: "numeric", timeZone });
    return `${day} ${date.toLocaleTimeString("en-GB", { timeZone })}`;
  }
}
