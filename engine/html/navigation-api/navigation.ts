// https://html.spec.whatwg.org/multipage/nav-history-apis.html#navigation-interface
import { AbortSignal } from "../../dom/abort/abort-signal.ts";
import { dispatch, fireEvent } from "../../dom/events/dispatch.ts";
import { EventTarget } from "../../dom/events/event-target.ts";
import { withoutFragment } from "../../url/href.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { reportingExceptions } from "../../webidl/guest-value.ts";
import { FormData } from "../forms/form-data.ts";
import { serialize, type SerializedValue } from "../messaging/structured-clone.ts";
import type { Navigation as Request } from "../navigation/navigable.ts";
import { mayRewrite } from "../navigation/same-document.ts";
import type { HistoryEntry, NavigationType } from "../navigation/session-history.ts";
import { serializeOrigin } from "../origin.ts";
import { Window } from "../window/window.ts";
import { aborted, Attempt, Tracker } from "./attempt.ts";
import { NavigateEvent, type NavigateOptions } from "./navigate-event.ts";
import { NavigationHistoryEntry } from "./navigation-history-entry.ts";
import { NavigationActivation, NavigationCurrentEntryChangeEvent, NavigationDestination, type NavigationTransition } from "./records.ts";

type Result = Tracker["result"];

const failure = (message: string, name = "InvalidStateError"): Result => new Tracker().reject(new DOMException(message, name));

/** It is made when a page first asks for it. Until then a navigation costs nothing here. */
export class Navigation extends EventTarget {
  readonly window: Window;
  transition: NavigationTransition | null = null;
  attempt: Attempt | null = null;
  /** By id. */
  private readonly known = new Map<string, NavigationHistoryEntry>();
  /** For the navigation that a method is about to begin. */
  private upcoming: Tracker | undefined;
  /** By key. */
  private readonly upcomingTraversals = new Map<string, Tracker>();
  private arrival: NavigationActivation | undefined;

  constructor(window: Window) {
    super();
    this.window = window;
  }

  override get relevantScope(): Window {
    return this.window;
  }

  entries(): NavigationHistoryEntry[] {
    return this.isDisabled ? [] : this.window.traversable.history.entriesOf(this.window.navigable).map((entry) => this.wrap(entry));
  }

  get currentEntry(): NavigationHistoryEntry | null {
    return this.isDisabled ? null : this.wrap(this.window.navigable.entry);
  }

  get activation(): NavigationActivation | null {
    if (this.isDisabled) return null;
    const { type, from, entry } = this.window.arrival!;
    return (this.arrival ??= new NavigationActivation(type, from && this.wrap(from), this.wrap(entry)));
  }

  get canGoBack(): boolean {
    return this.neighbour(-1) !== undefined;
  }

  get canGoForward(): boolean {
    return this.neighbour(1) !== undefined;
  }

  updateCurrentEntry({ state }: { state: unknown }): void {
    const from = this.currentEntry;
    if (!from) throw new DOMException("The document has no current entry.", "InvalidStateError");
    from.entry.identity.state = serialize(this.window, state);
    dispatch(this, new NavigationCurrentEntryChangeEvent("currententrychange", { navigationType: null, from }));
  }

  navigate(input: string, { history, state, info }: NavigateOptions): Result {
    const { navigable, document, loadState } = this.window;
    const url = document.parseUrl(input)?.href;
    if (!url) return failure(`'${input}' is not a valid URL.`, "SyntaxError");
    if (url.startsWith("javascript:") || (history === "push" && navigable.isInitial)) {
      return failure("This navigation is not possible here.", "NotSupportedError");
    }
    const replace = history === "replace" || (history === "auto" && !loadState.hasLoaded);
    return this.begin({ url, replace, mustPush: history === "push" }, info, () => serialize(this.window, state));
  }

  reload({ state, info }: NavigateOptions): Result {
    const { ownUrl: url, navigable } = this.window;
    return this.begin({ url, reload: true }, info, () =>
      state === undefined ? navigable.entry.identity.state : serialize(this.window, state),
    );
  }

  // https://html.spec.whatwg.org/multipage/nav-history-apis.html#performing-a-navigation-api-traversal
  traverseTo(key: string, { info }: NavigateOptions): Result {
    const { window, currentEntry, upcomingTraversals } = this;
    if (window.navigable.isUnloading || !this.entries().some((entry) => entry.key === key)) return failure("There is no such entry.");
    const tracker = upcomingTraversals.get(key) ?? new Tracker(info);
    if (key === currentEntry!.key) for (const promise of Object.values(tracker.result)) promise.resolve(currentEntry!);
    else if (!upcomingTraversals.has(key)) {
      upcomingTraversals.set(key, tracker);
      window.queueTask(() => {
        const { history } = window.traversable;
        const delta = history.distanceTo(window.navigable, key);
        if (delta) history.traverse(delta);
        if (upcomingTraversals.get(key) === tracker && upcomingTraversals.delete(key)) tracker.reject(aborted(this.window));
      });
    }
    return tracker.result;
  }

  back(options: NavigateOptions): Result {
    return this.traverseTo(this.neighbour(-1)?.key ?? "", options);
  }

  forward(options: NavigateOptions): Result {
    return this.traverseTo(this.neighbour(1)?.key ?? "", options);
  }

  // What follows is for the navigable.

  /** Fires `navigate`, and gives whether to go on. `classicState` is given for `pushState` and `replaceState`. */
  allows(type: NavigationType, request: Request, isSameDocument: boolean, classicState?: SerializedValue | null): boolean {
    const { window, upcoming } = this;
    const { navigable, ownUrl } = window;
    const { url, state, element, entries, download, source } = request;
    this.upcoming = undefined;
    const destination = new NavigationDestination(window, url, isSameDocument, state ?? null);
    const details = {
      hashChange: classicState === undefined && isSameDocument && url !== ownUrl,
      userInitiated: Boolean(request.isByUser),
      sourceElement: source === window ? (element ?? null) : null,
      formData: entries ? new FormData(entries) : null,
      downloadRequest: download ?? null,
    };
    return this.fire(type, destination, details, upcoming, ({ navigationType }) => {
      navigable.abandonNavigation();
      if (type !== "reload")
        return navigable.updateUrl(destination.url, classicState ?? null, navigationType === "replace", destination.storedState);
      navigable.entry.identity.state = destination.storedState;
      this.entryChanged("reload", navigable.entry);
    });
  }

  /** The same for a step through the history, which `move` takes. Only a window's own document can stop or put off one. */
  allowsTraversal(entry: HistoryEntry, move: () => void): boolean {
    const { window } = this;
    const target = this.entries().find(({ id }) => id === entry.identity.id);
    if (!target) return true;
    const tracker = this.upcomingTraversals.get(target.key);
    this.upcomingTraversals.delete(target.key);
    const { sameDocument } = target;
    const destination = new NavigationDestination(window, entry.url, sameDocument, entry.identity.state, target);
    const hashChange = sameDocument && entry.url !== window.ownUrl && withoutFragment(entry.url) === withoutFragment(window.ownUrl);
    return this.fire("traverse", destination, { hashChange }, tracker, move);
  }

  // https://html.spec.whatwg.org/multipage/nav-history-apis.html#update-the-navigation-api-entries-for-a-same-document-navigation
  entryChanged(navigationType: NavigationType, left: HistoryEntry): void {
    if (this.isDisabled) return;
    const [from, current, { attempt }] = [this.wrap(left), new Set(this.entries()), this];
    const disposed = [...this.known.values()].filter((entry) => !current.has(entry) && this.known.delete(entry.id));
    const tell = (): void => {
      dispatch(this, new NavigationCurrentEntryChangeEvent("currententrychange", { navigationType, from }));
      for (const entry of disposed) fireEvent(entry, "dispose");
    };
    this.asScript(() => (attempt && !attempt.hasCommitted ? attempt.committed(this.currentEntry!, tell) : tell()));
  }

  /** A listener for one's end may begin another. */
  abortAttempts(): void {
    while (this.attempt) this.attempt.abort();
  }

  /** The frame is being removed. */
  abortAll(): void {
    this.attempt?.abort();
    for (const tracker of this.upcomingTraversals.values()) tracker.reject(aborted(this.window));
  }

  /** Runs `work` with no microtask in between. */
  asScript(work: () => void): void {
    reportingExceptions(this.window, () => this.window.agent.callHelper(this.window, "run", work));
  }

  // https://html.spec.whatwg.org/multipage/nav-history-apis.html#has-entries-and-events-disabled
  private get isDisabled(): boolean {
    const { isActive, navigable, securityOrigin } = this.window;
    return !isActive || navigable.isInitial || serializeOrigin(securityOrigin) === "null";
  }

  private wrap(entry: HistoryEntry): NavigationHistoryEntry {
    const { id } = entry.identity;
    if (!this.known.has(id)) this.known.set(id, new NavigationHistoryEntry(this, entry));
    return this.known.get(id)!;
  }

  private neighbour(offset: number): NavigationHistoryEntry | undefined {
    const entries = this.entries();
    return entries[entries.indexOf(this.currentEntry!) + offset];
  }

  private begin(request: Omit<Request, "source">, info: unknown, serializeState: () => SerializedValue | null): Result {
    const { window } = this;
    const { navigable } = window;
    let state;
    try {
      state = serializeState();
    } catch (error) {
      return new Tracker().reject(error);
    }
    if (!window.isActive || navigable.isUnloading) return failure("The document is no longer active.");
    const tracker = new Tracker(info);
    this.upcoming = this.isDisabled ? undefined : tracker;
    navigable.navigate({ ...request, source: window, state });
    if (this.upcoming === tracker) tracker.reject(aborted(this.window));
    this.upcoming = undefined;
    return tracker.result;
  }

  private fire(
    navigationType: NavigationType,
    destination: NavigationDestination,
    details: Partial<NavigateEvent>,
    tracker: Tracker | undefined,
    commit: (event: NavigateEvent) => void,
  ): boolean {
    const { window } = this;
    if (this.isDisabled) return true;
    this.abortAttempts();
    if (!window.isActive) return (tracker?.reject(aborted(this.window)), false);
    const isTraversal = navigationType === "traverse";
    const event = new NavigateEvent("navigate", {
      ...{ userInitiated: false, hashChange: false, formData: null, downloadRequest: null, sourceElement: null, ...details },
      navigationType,
      destination,
      cancelable: !isTraversal || (destination.sameDocument && !window.navigable.parent),
      canIntercept: mayRewrite(window.ownUrl, destination.url) && (destination.sameDocument || !isTraversal),
      signal: new AbortSignal(),
      info: tracker?.info,
      hasUAVisualTransition: false,
    });
    event.ownWindow = window;
    this.attempt = new Attempt(this, event, tracker);
    return this.attempt.announce(() => commit(event));
  }
}

export class NavigationPartial extends Window {
  get navigation(): Navigation {
    return (this.navigationApi ??= new Navigation(this));
  }
}
