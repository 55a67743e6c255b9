// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-window-object
import type { Dialog } from "../../embedder.ts";
import { CustomElementRegistry } from "../../dom/custom-elements/custom-element-registry.ts";
import type { Element } from "../../dom/element.ts";
import type { Event } from "../../dom/events/event.ts";
import { invalidUrl } from "../../url/parse.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { renderedText } from "../elements/inner-text.ts";
import { postToWindow, type PostOptions } from "../messaging/window-messages.ts";
import { chooseNavigable } from "../navigation/targets.ts";
import { isAboutBlank } from "../../url/href.ts";
import { History } from "./history.ts";
import { Location } from "./location.ts";
import { focusWindow, isClosed, openerOf, visibleFrames, windowProxyOf } from "./remote-window.ts";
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
    return isClosed(this.navigable);
  }

  get length(): number {
    return visibleFrames(this).length;
  }

  get top(): PlatformObject | null {
    return this.isGone ? null : windowProxyOf(this.traversable.root, this);
  }

  get parent(): PlatformObject | null {
    return this.isGone ? null : windowProxyOf(this.navigable.parent ?? this.navigable, this);
  }

  get opener(): PlatformObject | null {
    return openerOf(this.navigable, this);
  }

  set opener(value: unknown) {
    if (value !== null) this.agent.callHelper(this, "replace", this, "opener", value);
    else if (!this.navigable.parent) this.traversable.opener = null;
  }

  get frameElement(): Element | null {
    const { container } = this.navigable;
    return !this.isGone && container?.nodeDocument.origin === this.securityOrigin ? container : null;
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

  // https://html.spec.whatwg.org/multipage/nav-history-apis.html#window-open-steps
  open(input: string, target: string, features: string): PlatformObject | null {
    const url = input ? this.document.parseUrl(input)?.href : undefined;
    if (input && !url) throw invalidUrl(input);
    const hasNoReferrer = isFeatureOn(features, "noreferrer");
    const keepsOpener = !hasNoReferrer && !isFeatureOn(features, "noopener");
    const chosen = this.isActive ? chooseNavigable(this.navigable, target || "_blank", { url, keepsOpener }) : null;
    if (!chosen) return null;
    const isBlankAlready = !url || (chosen.isInitial && isAboutBlank(url));
    if (!isBlankAlready) chosen.navigate({ url, source: this, referrerPolicy: hasNoReferrer ? "no-referrer" : undefined });
    return keepsOpener ? windowProxyOf(chosen, this) : null;
  }

  postMessage(message: unknown, options: string | PostOptions, transfer?: unknown[]): void {
    postToWindow(this.navigable, message, options, transfer);
  }

  stop(): void {
    if (!this.isActive) return;
    this.navigable.stopLoading();
    this.navigationApi?.abortAttempts();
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

  close(): void {
    if (!this.navigable.parent) this.traversable.closeByScript();
  }

  /** There is no printer. A page prints what it does not show from a hidden frame, or from a window that it then closes. */
  print(): void {
    const { bodyElement } = this.document;
    const text = bodyElement && this.page.hasUserActivation ? renderedText(bodyElement).trim() : "";
    if (!this.navigable.parent) this.traversable.printed = text;
    else if (text) this.report({ kind: "printed", text });
  }

  focus(): void {
    focusWindow(this.navigable);
  }

  private get isGone(): boolean {
    return !this.navigable.window.isActive;
  }

  // A window is not moved or resized by its page.
  blur(): void {}
  moveTo(): void {}
  resizeTo(): void {}
  captureEvents(): void {}
  releaseEvents(): void {}
}

function showDialog({ page }: Window, kind: Dialog["kind"], message: string, defaultText = ""): string | null {
  return page.embedder.answerDialog({ kind, message, defaultText });
}

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#concept-window-open-features-parse-boolean
function isFeatureOn(features: string, name: string): boolean {
  const found = new RegExp(String.raw`(?:^|[\s,])${name}(?:\s*=\s*([^\s,]*))?(?=$|[\s,])`, "i").exec(features);
  return found !== null && /^(?:|yes|true|0*[1-9].*)$/i.test(found[1] ?? "");
}
