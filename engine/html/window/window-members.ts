// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-window-object
import type { Dialog } from "../../embedder.ts";
import { CustomElementRegistry } from "../../dom/custom-elements/custom-element-registry.ts";
import type { Element } from "../../dom/element.ts";
import type { Event } from "../../dom/events/event.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { postToWindow, type PostOptions } from "../messaging/window-messages.ts";
import { chooseNavigable } from "../navigation/targets.ts";
import { History } from "./history.ts";
import { Location } from "./location.ts";
import { RemoteWindow, visibleFrames, windowProxyOf } from "./remote-window.ts";
import { Window } from "./window.ts";

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#barprop
export class BarProp extends PlatformObject {
  readonly visible = true;
}

export class WindowMembersPartial extends Window {
  declare private statusText: string | undefined;

  get window(): Window {
    return this;
  }

  get frames(): Window {
    return this;
  }

  get name(): string {
    return this.isActive ? this.navigable.name : "";
  }

  set name(value: string) {
    if (this.isActive) this.navigable.name = value;
  }

  get status(): string {
    return this.statusText ?? "";
  }

  set status(value: string) {
    this.statusText = value;
  }

  get location(): Location {
    return this.singleton(Location);
  }

  get history(): History {
    return this.singleton(History);
  }

  get customElements(): CustomElementRegistry {
    return this.singleton(CustomElementRegistry);
  }

  get event(): Event | undefined {
    return this.currentEvent;
  }

  get closed(): boolean {
    return !this.navigable.window.isActive;
  }

  get length(): number {
    return visibleFrames(this).length;
  }

  get top(): PlatformObject | null {
    return this.closed ? null : windowProxyOf(this.traversable.root, this);
  }

  get parent(): PlatformObject | null {
    return this.closed ? null : windowProxyOf(this.navigable.parent ?? this.navigable, this);
  }

  get opener(): null {
    return null;
  }

  get frameElement(): Element | null {
    const { container } = this.navigable;
    return !this.closed && container?.nodeDocument.origin === this.securityOrigin ? container : null;
  }

  get locationbar(): BarProp {
    return this.singleton(BarProp);
  }

  get menubar(): BarProp {
    return this.locationbar;
  }

  get toolbar(): BarProp {
    return this.locationbar;
  }

  /** Departure: a session is one page, so a new window loads in its place. The script can steer it as one of another origin. */
  open(input: string, target: string): PlatformObject | null {
    const url = input ? this.document.parseUrl(input) : null;
    if (input && !url) throw new DOMException(`'${input}' is not a valid URL.`, "SyntaxError");
    const chosen = chooseNavigable(this.navigable, target || "_blank");
    const isNew = chosen === this.traversable.root && !/^_(?:self|top|parent)$/i.test(target);
    // As a pop-up blocker does, so that an advertisement cannot take the page away.
    if (isNew && !this.page.hasUserActivation) {
      this.report({ kind: "popup-blocked", url: url?.href });
      return null;
    }
    if (url && !(isNew && url.protocol === "about:")) chosen?.navigate({ url: url.href, source: this });
    return chosen && (isNew ? new RemoteWindow(chosen) : windowProxyOf(chosen, this));
  }

  postMessage(message: unknown, options: string | PostOptions, transfer?: unknown[]): void {
    postToWindow(this.navigable, message, options, transfer);
  }

  stop(): void {
    if (this.isActive) this.navigable.stopLoading();
  }

  alert(message = ""): void {
    showDialog(this, "alert", message);
  }

  confirm(message: string): boolean {
    return showDialog(this, "confirm", message) !== null;
  }

  prompt(message: string, defaultValue: string): string | null {
    return showDialog(this, "prompt", message, defaultValue);
  }

  // A session's one window has no printer, and is not closed, raised, moved or resized by its page.
  print(): void {}
  close(): void {}
  focus(): void {}
  blur(): void {}
  moveTo(): void {}
  resizeTo(): void {}
  captureEvents(): void {}
  releaseEvents(): void {}
}

function showDialog({ page }: Window, kind: Dialog["kind"], message: string, defaultText = ""): string | null {
  return page.embedder.answerDialog({ kind, message, defaultText });
}
