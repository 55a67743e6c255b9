import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { deserialize, serialize, type SerializedValue } from "../messaging/structured-clone.ts";
import type { Navigable } from "../navigation/navigable.ts";
import { mayRewrite } from "../navigation/same-document.ts";
import type { Window } from "./window.ts";

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-history-interface
export class History extends PlatformObject {
  scrollRestoration = "auto";
  private readonly window: Window;
  private restored: { from: SerializedValue; value: unknown } | null = null;

  constructor(window: Window) {
    super();
    this.window = window;
  }

  get length(): number {
    return this.navigable.traversable.history.length;
  }

  get state(): unknown {
    const from = this.navigable.entry.state;
    if (from && from !== this.restored?.from) this.restored = { from, value: deserialize(this.window, from).value };
    return from && this.restored!.value;
  }

  go(delta: number): void {
    const { navigable, window } = this;
    if (delta === 0) navigable.navigate({ url: window.ownUrl, source: window, reload: true });
    else window.queueTask(() => navigable.traversable.history.traverse(delta));
  }

  back(): void {
    this.go(-1);
  }

  forward(): void {
    this.go(1);
  }

  pushState(data: unknown, _unused: string, url: string | null): void {
    this.update(data, url, this.navigable.isInitial);
  }

  replaceState(data: unknown, _unused: string, url: string | null): void {
    this.update(data, url, true);
  }

  private get navigable(): Navigable {
    if (!this.window.isActive) throw new DOMException("The document is no longer active.", "SecurityError");
    return this.window.navigable;
  }

  private update(data: unknown, given: string | null, replaces: boolean): void {
    const { document } = this.window;
    const state = data === null ? null : serialize(this.window, data);
    const url = given ? document.parseUrl(given) : new URL(document.URL);
    if (!url || !mayRewrite(document.URL, url.href)) {
      throw new DOMException(`A history entry for '${given}' cannot be made in a document of this origin.`, "SecurityError");
    }
    const { navigable, window } = this;
    if (window.navigationApi?.allows(replaces ? "replace" : "push", { url: url.href, source: window }, true, state) ?? true) {
      navigable.updateUrl(url.href, state, replaces);
    }
  }
}
