import { invalidUrl } from "../../url/parse.ts";
import { UrlParts, type UrlPart } from "../../url/url-parts.ts";
import { calling } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import type { Navigable } from "../navigation/navigable.ts";
import { mayNavigate } from "../navigation/targets.ts";
import type { Window } from "./window.ts";

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-location-interface
export class Location extends UrlParts {
  private readonly window: Window;

  constructor(window: Window) {
    super();
    this.window = window;
  }

  protected get parsed(): URL {
    return new URL(this.href);
  }

  protected setPart(part: UrlPart, value: string): void {
    const url = this.parsed;
    // Unlike a URL's, an empty fragment here is still a fragment.
    url[part] = part === "hash" && !value ? "#" : value;
    if (part !== "hash" || url.hash !== this.hash) this.assign(url.href);
  }

  get href(): string {
    return this.window.ownUrl;
  }

  set href(value: string) {
    this.assign(value);
  }

  assign(url: string): void {
    if (this.window.isActive) navigateByLocation(this.window.navigable, url, false);
  }

  replace(url: string): void {
    if (this.window.isActive) navigateByLocation(this.window.navigable, url, true);
  }

  reload(): void {
    const { window } = this;
    if (window.isActive) window.navigable.navigate({ url: window.ownUrl, source: window, reload: true });
  }
}

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#location-object-navigate
export function navigateByLocation(navigable: Navigable, input: string, replace: boolean): void {
  const source = calling.incumbent as Window;
  const url = source.document.parseUrl(input);
  if (!url) throw invalidUrl(input);
  if (!navigable.parent && !mayNavigate(source.navigable, navigable))
    throw new DOMException("A sandboxed frame may not navigate the page.", "SecurityError");
  navigable.navigate({ url: url.href, source, replace: replace || !navigable.window.loadState.hasLoaded });
}
