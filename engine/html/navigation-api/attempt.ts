// One navigation, from its `navigate` event to `navigatesuccess` or `navigateerror`.
// https://html.spec.whatwg.org/multipage/nav-history-apis.html#inner-navigate-event-firing-algorithm
import { dispatch, fireEvent } from "../../dom/events/dispatch.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { type GuestValue, reportingExceptions } from "../../webidl/guest-value.ts";
import { ErrorEvent } from "../events/error-event.ts";
import { dropFocus, focusedElement } from "../focus/focus.ts";
import { scrollAfter } from "../navigation/scroll-position.ts";
import { errorDetailsOf } from "../scripting/report-exception.ts";
import type { Window } from "../window/window.ts";
import { type NavigateEvent, NavigationPrecommitController } from "./navigate-event.ts";
import type { NavigationHistoryEntry } from "./navigation-history-entry.ts";
import type { Navigation } from "./navigation.ts";
import { NavigationTransition, quietPromise } from "./records.ts";

/** The bridge makes it in that window's realm. */
export const aborted = (ownWindow: Window): DOMException =>
  Object.assign(new DOMException("The navigation was aborted.", "AbortError"), { ownWindow });

/** What a call of one of `navigation`'s methods brought, and what it was given. */
export class Tracker {
  readonly info: unknown;
  readonly result = { committed: quietPromise<NavigationHistoryEntry>(), finished: quietPromise<NavigationHistoryEntry>() };

  constructor(info?: unknown) {
    this.info = info;
  }

  reject(reason: unknown): Tracker["result"] {
    this.result.committed.reject(reason);
    this.result.finished.reject(reason);
    return this.result;
  }
}

export class Attempt {
  readonly event: NavigateEvent;
  private readonly navigation: Navigation;
  private readonly tracker: Tracker | undefined;
  private readonly focusedBefore: unknown;
  private transition: NavigationTransition | null = null;
  private reached: NavigationHistoryEntry | null = null;

  constructor(navigation: Navigation, event: NavigateEvent, tracker: Tracker | undefined) {
    this.navigation = navigation;
    this.event = event;
    this.tracker = tracker;
    this.focusedBefore = focusedElement(navigation.window.document);
  }

  /** Gives whether the navigation goes on as usual. If the page intercepts it, `commit` is called instead, now or later. */
  announce(commit: () => void): boolean {
    const { navigation, event } = this;
    if (!dispatch(navigation, event) || this.isOver) {
      this.abort();
      return false;
    }
    if (event.interception === "none") return true;
    navigation.transition = this.transition = new NavigationTransition(event.navigationType, navigation.currentEntry!, event.destination);
    const proceed = (): void => {
      event.interception = "committed";
      commit();
    };
    if (event.precommitHandlers.length === 0) proceed();
    else this.waitForAll(event.precommitHandlers, [new NavigationPrecommitController(event)], proceed);
    return false;
  }

  /** The document now has this entry. `tell` fires the events for that. */
  committed(entry: NavigationHistoryEntry, tell: () => void): void {
    this.reached = entry;
    this.tracker?.result.committed.resolve(entry);
    this.transition?.committed.resolve();
    tell();
    this.waitForAll(this.event.handlers, [], () => this.succeed());
  }

  get hasCommitted(): boolean {
    return this.reached !== null;
  }

  // https://html.spec.whatwg.org/multipage/nav-history-apis.html#abort-a-navigateevent
  abort(): void {
    this.fail(aborted(this.navigation.window));
  }

  private fail(reason: unknown): void {
    const { navigation, event, transition } = this;
    if (navigation.attempt !== this) return;
    if (event.isDispatching) event.preventDefault();
    navigation.attempt = null;
    navigation.asScript(() => {
      event.signal.signalAbort(reason);
      this.tracker?.reject(reason);
      dispatch(navigation, new ErrorEvent("navigateerror", errorDetailsOf(navigation.window, reason)));
      transition?.committed.reject(reason);
      transition?.finished.reject(reason);
      if (navigation.transition === transition) navigation.transition = null;
    });
  }

  private get isOver(): boolean {
    return this.navigation.attempt !== this || !this.navigation.window.isActive;
  }

  private succeed(): void {
    const { navigation, transition } = this;
    navigation.attempt = null;
    if (this.event.interception === "committed" && this.event.scrollsAfterwards) scrollAfter(this.event.navigationType, navigation.window);
    this.finish();
    this.tracker?.result.finished.resolve(this.reached!);
    fireEvent(navigation, "navigatesuccess");
    transition?.finished.resolve();
    if (navigation.transition === transition) navigation.transition = null;
  }

  // https://html.spec.whatwg.org/multipage/nav-history-apis.html#navigateevent-finish
  private finish(): void {
    const { event } = this;
    const { document } = this.navigation.window;
    if (event.interception === "none") return;
    if (event.interception !== "intercepted" && event.resetsFocus && focusedElement(document) === this.focusedBefore) dropFocus(document);
    event.interception = "finished";
  }

  private waitForAll(handlers: GuestValue[], args: unknown[], then: () => void): void {
    const { window } = this.navigation;
    const fulfilled = (): void => void (this.isOver || then());
    const rejected = (reason: unknown): void => void (this.isOver || (this.finish(), this.fail(reason)));
    reportingExceptions(window, () => window.agent.callHelper(window, "waitForAll", handlers, args, fulfilled, rejected));
  }
}
