import type { Event } from "../../dom/events/event.ts";
import type { UrlPart } from "../../url/url-parts.ts";
import { followHyperlink } from "../links.ts";
import { HTMLElement } from "./html-element.ts";

const URL_PARTS: UrlPart[] = ["protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash"];

/**
 * What `a` and `area` share.
 * https://html.spec.whatwg.org/multipage/links.html#api-for-a-and-area-elements
 */
abstract class HyperlinkElement extends HTMLElement {
  declare protocol: string;
  declare username: string;
  declare password: string;
  declare host: string;
  declare hostname: string;
  declare port: string;
  declare pathname: string;
  declare search: string;
  declare hash: string;

  static {
    for (const part of URL_PARTS) {
      Object.defineProperty(this.prototype, part, {
        get(this: HyperlinkElement): string {
          return this.linkUrl?.[part] ?? (part === "protocol" ? ":" : "");
        },
        set(this: HyperlinkElement, value: string): void {
          const url = this.linkUrl;
          if (url) this.setAttr("href", Object.assign(url, { [part]: value }).href);
        },
      });
    }
  }

  get linkUrl(): URL | null {
    const href = this.attr("href");
    return href === null ? null : this.nodeDocument.parseUrl(href);
  }

  get href(): string {
    return this.linkUrl?.href ?? this.attr("href") ?? "";
  }

  get origin(): string {
    return this.linkUrl?.origin ?? "";
  }

  override get isNaturallyFocusable(): boolean {
    return this.hasAttr("href") || super.isNaturallyFocusable;
  }

  override hasActivationBehavior(): boolean {
    return this.hasAttr("href");
  }

  override activate(event: Event): void {
    followHyperlink(this, this.attr("href"), event);
  }
}

// https://html.spec.whatwg.org/multipage/text-level-semantics.html#the-a-element
export class HTMLAnchorElement extends HyperlinkElement {
  static override readonly tags = ["a"];

  get text(): string {
    return this.textContent!;
  }

  set text(value: string) {
    this.textContent = value;
  }
}

// https://html.spec.whatwg.org/multipage/image-maps.html#the-area-element
export class HTMLAreaElement extends HyperlinkElement {
  static override readonly tags = ["area"];
}
