// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-navigateevent-interface
import type { AbortSignal } from "../../dom/abort/abort-signal.ts";
import type { Element } from "../../dom/element.ts";
import { Event, type EventInit } from "../../dom/events/event.ts";
import { invalidUrl } from "../../url/parse.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import type { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import type { FormData } from "../forms/form-data.ts";
import { serialize } from "../messaging/structured-clone.ts";
import { mayRewrite } from "../navigation/same-document.ts";
import { scrollAfter } from "../navigation/scroll-position.ts";
import type { NavigationType } from "../navigation/session-history.ts";
import type { Window } from "../window/window.ts";
import type { NavigationDestination } from "./records.ts";

interface NavigateEventInit extends EventInit {
  navigationType: NavigationType;
  destination: NavigationDestination;
  canIntercept: boolean;
  userInitiated: boolean;
  hashChange: boolean;
  signal: AbortSignal;
  formData: FormData | null;
  downloadRequest: string | null;
  info?: unknown;
  hasUAVisualTransition: boolean;
  sourceElement: Element | null;
}

export interface NavigateOptions {
  history?: "auto" | "push" | "replace";
  state?: unknown;
  info?: unknown;
}

interface InterceptOptions {
  precommitHandler?: GuestValue;
  handler?: GuestValue;
  focusReset?: string;
  scroll?: string;
}

const invalidState = (message: string): DOMException => new DOMException(message, "InvalidStateError");

export class NavigateEvent extends Event {
  navigationType: NavigationType;
  info: unknown;
  readonly destination: NavigationDestination;
  readonly canIntercept: boolean;
  readonly userInitiated: boolean;
  readonly hashChange: boolean;
  readonly signal: AbortSignal;
  readonly formData: FormData | null;
  readonly downloadRequest: string | null;
  readonly hasUAVisualTransition: boolean;
  readonly sourceElement: Element | null;
  /** Only the engine's own events have one. */
  ownWindow: Window | null = null;
  interception: "none" | "intercepted" | "committed" | "scrolled" | "finished" = "none";
  readonly precommitHandlers: GuestValue[] = [];
  readonly handlers: GuestValue[] = [];
  resetsFocus = true;
  scrollsAfterwards = true;

  constructor(type: string, init: NavigateEventInit) {
    super(type, init);
    this.navigationType = init.navigationType;
    this.info = init.info;
    this.destination = init.destination;
    this.canIntercept = init.canIntercept;
    this.userInitiated = init.userInitiated;
    this.hashChange = init.hashChange;
    this.signal = init.signal;
    this.formData = init.formData;
    this.downloadRequest = init.downloadRequest;
    this.hasUAVisualTransition = init.hasUAVisualTransition;
    this.sourceElement = init.sourceElement;
  }

  intercept({ precommitHandler, handler, focusReset, scroll }: InterceptOptions): void {
    this.checkUsable();
    if (!this.canIntercept) throw new DOMException("This navigation cannot be intercepted.", "SecurityError");
    if (!this.isDispatching) throw invalidState("A navigation can be intercepted only while its event is dispatched.");
    if (precommitHandler && !this.cancelable) throw invalidState("A navigation that cannot be cancelled takes no precommit handler.");
    this.interception = "intercepted";
    if (precommitHandler) this.precommitHandlers.push(precommitHandler);
    if (handler) this.handlers.push(handler);
    if (focusReset) this.resetsFocus = focusReset !== "manual";
    if (scroll) this.scrollsAfterwards = scroll !== "manual";
  }

  scroll(): void {
    const window = this.checkUsable();
    if (this.interception !== "committed") throw invalidState("The navigation is not under way, or has scrolled already.");
    this.interception = "scrolled";
    scrollAfter(this.navigationType, window);
  }

  // https://html.spec.whatwg.org/multipage/nav-history-apis.html#navigateevent-perform-shared-checks
  checkUsable(): Window {
    if (this.ownWindow?.isActive === false) throw invalidState("The document is no longer active.");
    if (!this.isTrusted || !this.ownWindow) throw new DOMException("The event was not fired by the browser.", "SecurityError");
    if (this.defaultPrevented) throw invalidState("The navigation has been cancelled.");
    return this.ownWindow;
  }
}

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-navigationprecommitcontroller-interface
export class NavigationPrecommitController extends PlatformObject {
  private readonly event: NavigateEvent;

  constructor(event: NavigateEvent) {
    super();
    this.event = event;
  }

  redirect(input: string, { history, state, info }: NavigateOptions): void {
    const { event } = this;
    const window = this.checkUncommitted();
    if (event.navigationType !== "push" && event.navigationType !== "replace") throw invalidState("This navigation cannot be redirected.");
    const url = window.document.parseUrl(input);
    if (!url) throw invalidUrl(input);
    if (!mayRewrite(window.ownUrl, url.href)) throw new DOMException(`The navigation cannot be redirected to '${input}'.`, "SecurityError");
    if (state !== undefined) event.destination.storedState = serialize(window, state);
    if (history === "push" || history === "replace") event.navigationType = history;
    if (info !== undefined) event.info = info;
    event.destination.url = url.href;
  }

  addHandler(handler: GuestValue): void {
    this.checkUncommitted();
    this.event.handlers.push(handler);
  }

  private checkUncommitted(): Window {
    const window = this.event.checkUsable();
    if (this.event.interception !== "intercepted") throw invalidState("The navigation has been committed.");
    return window;
  }
}
