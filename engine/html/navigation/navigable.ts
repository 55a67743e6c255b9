// https://html.spec.whatwg.org/multipage/document-sequences.html#navigables
import type { Traversable } from "./traversable.ts";
import { addressOf, REQUEST_HOLD_MS } from "../../../base/request-holds.ts";
import { appendHtmlSkeleton } from "../../dom/dom-implementation.ts";
import { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { dispatch, fireEvent } from "../../dom/events/dispatch.ts";
import { LecternError } from "../../../base/errors.ts";
import { responseOf, type WholeResponse } from "../../net/messages.ts";
import type { Page } from "../../page/page.ts";
import { reportIfRedirectedNavigation } from "../../security/navigations.ts";
import { policiesOf } from "../../security/policy-container.ts";
import { isAttachment, permits, sandboxesFor, type SandboxPermission } from "../../security/sandboxing.ts";
import { isHttp, withoutFragment } from "../../url/href.ts";
import { PageTransitionEvent } from "../events/navigation-events.ts";
import type { Entry } from "../forms/form-data.ts";
import type { SerializedValue } from "../messaging/structured-clone.ts";
import { opaqueOrigin, originOf } from "../origin.ts";
import { LoadState } from "../window/load-state.ts";
import { Window } from "../window/window.ts";
import { isSpeck } from "./frame-content.ts";
import { documentTypeOf, loadDocument } from "./load-document.ts";
import { fetchNavigation, runJavaScriptUrl } from "./navigation-fetch.ts";
import { announceSameDocumentChange } from "./same-document.ts";
import { restoreScrollPosition, saveScrollPosition, scrollToFragment } from "./scroll-position.ts";
import { type DocumentState, EntryIdentity, type HistoryEntry, type NavigationType } from "./session-history.ts";
import { mayUnload } from "./unloading.ts";
import { saveUserState } from "./user-state.ts";

export interface Navigation {
  url: string;
  /** The window that asks. Null when the agent typed the address. */
  source: Window | null;
  post?: { body: Uint8Array; contentType: string };
  isForm?: boolean;
  referrerPolicy?: string;
  /** A `download` attribute's value. */
  download?: string;
  replace?: boolean;
  reload?: boolean;
  srcdoc?: string;
  // The rest is for the Navigation API.
  /** Even if the address is the current one. */
  mustPush?: boolean;
  state?: SerializedValue | null;
  /** The link, the form or its button. */
  element?: Element;
  isByUser?: boolean;
  /** What a form posts. */
  entries?: Entry[];
}

/** A window's root, or a frame: a place that shows one document after another. */
export class Navigable {
  readonly page: Page;
  readonly traversable: Traversable;
  readonly parent: Navigable | null;
  readonly container: Element | null;
  readonly depth: number;
  name = "";
  /** The tokens of the frame's `sandbox` attribute, or null if it has none. */
  sandbox: readonly string[] | null = null;
  window: Window;
  entry: HistoryEntry = { url: "about:blank", state: null, document: { response: null, referrer: "" }, identity: new EntryIdentity() };
  /** Whether this still shows the blank document that it began with. */
  isInitial = true;
  /** Where the navigation under way leads. */
  pendingUrl: string | null = null;
  isUnloading = false;
  private cancelPending: (() => void) | null = null;
  private endParentDelay: (() => void) | null = null;

  constructor(traversable: Traversable, container: Element | null = null, sandbox: readonly string[] | null = null) {
    const parentWindow = container?.nodeDocument.defaultView;
    this.page = traversable.page;
    this.traversable = traversable;
    this.container = container;
    this.parent = parentWindow?.navigable ?? null;
    this.depth = this.parent ? this.parent.depth + 1 : 0;
    this.sandbox = sandbox;
    const creator = parentWindow ?? traversable.opener?.window;
    this.window = new Window(this, creator && this.allows("same-origin", []) ? creator.securityOrigin : opaqueOrigin());
    if (creator) this.window.enforcer.adopt(creator.enforcer.container);
    const document = this.showNewDocument("about:blank", "text/html", creator?.baseUrl ?? null);
    document.quirksMode = "quirks";
    appendHtmlSkeleton(document);
    this.window.loadState.hasLoaded = true;
  }

  get document(): Document {
    return this.window.document;
  }

  /** `sandboxes` are those that the document brings, beside the frame's. */
  allows(permission: SandboxPermission, sandboxes = this.window.sandboxes): boolean {
    const allowedHere = (!this.sandbox || permits(this.sandbox, permission)) && sandboxes.every((tokens) => permits(tokens, permission));
    return allowedHere && (this.parent?.allows(permission) ?? true);
  }

  // https://html.spec.whatwg.org/multipage/browsing-the-web.html#navigate
  navigate(asked: Navigation): void {
    const navigation = { ...asked, url: withoutDirective(asked.url) };
    const { url, post, reload, source } = navigation;
    if (!this.window.isActive || this.isUnloading) return;
    if (this.isTakenUnasked(source)) return this.window.report({ kind: "top-navigation-blocked", url });
    if (url.startsWith("javascript:")) return runJavaScriptUrl(this, navigation);
    const replaces = navigation.replace || reload || this.isInitial || (url === this.entry.url && !post && !navigation.mustPush);
    const staysInDocument = url.includes("#") && withoutFragment(url) === withoutFragment(this.entry.url) && !post && !reload;
    const isToFragment = staysInDocument && (source !== null || url !== this.entry.url) && navigation.download === undefined;
    const type = reload ? "reload" : replaces ? "replace" : "push";
    const state = navigation.state ?? (reload || isToFragment ? this.entry.identity.state : null);
    const { window } = this;
    const isAnnounced = isToFragment || source?.securityOrigin === window.securityOrigin;
    if (isAnnounced && window.navigationApi?.allows(type, { ...navigation, state }, isToFragment) === false) return;
    if (isToFragment) {
      const oldUrl = this.entry.url;
      this.updateUrl(url, null, replaces, state);
      announceSameDocumentChange(window, oldUrl);
      return void (window.isActive && scrollToFragment(window));
    }
    if (navigation.download === undefined && !mayUnload(this)) return window.navigationApi?.abortAttempts();
    if (!window.isActive) return;
    this.fetchThen(navigation, (response) => {
      const referrer = reload ? this.entry.document.referrer : source && navigation.referrerPolicy !== "no-referrer" ? source.ownUrl : "";
      const keepsFragment = url.includes("#") && !response.url.includes("#");
      const finalUrl = keepsFragment ? response.url + url.slice(url.indexOf("#")) : response.url;
      const creator =
        source && /^(?:about|blob):/.test(response.url) ? { origin: source.securityOrigin, baseUrl: source.baseUrl } : undefined;
      const policies = isHttp(response.url) ? undefined : reload ? this.entry.document.policies : source?.enforcer.container;
      const isDownload = navigation.download !== undefined && originOf(response.url) === source?.securityOrigin;
      const document = { response, referrer, creator, policies, isDownload };
      this.show(response, document, type, () => {
        if (reload) Object.assign(this.entry, { url: finalUrl, document }).identity.state = state;
        else this.enter({ url: finalUrl, state: null, document }, replaces, state);
      });
    });
  }

  /** Shows a response that is already here. */
  load(response: WholeResponse): void {
    this.cancelPending?.();
    const document = { response, referrer: "" };
    const replaces = this.isInitial || response.url === this.entry.url;
    this.showInNewEntry(response, document, replaces);
  }

  // https://html.spec.whatwg.org/multipage/browsing-the-web.html#url-and-history-update-steps
  updateUrl(url: string, state: SerializedValue | null, replaces: boolean, apiState: SerializedValue | null = null): void {
    if (!replaces) saveScrollPosition(this.window);
    const left = { ...this.entry };
    this.enter({ url, state, document: left.document }, replaces, apiState);
    this.document.URL = url;
    this.window.navigationApi?.entryChanged(replaces ? "replace" : "push", left);
  }

  traverseTo(entry: HistoryEntry): void {
    const from = this.entry;
    this.cancelPending?.();
    if (entry.document === from.document) {
      const isIntercepted = Boolean(this.window.navigationApi?.transition);
      saveScrollPosition(this.window);
      this.entry = entry;
      this.document.URL = entry.url;
      if (!isIntercepted) restoreScrollPosition(this.window);
      this.window.navigationApi?.entryChanged("traverse", from);
      return announceSameDocumentChange(this.window, from.url);
    }
    const arrive = (response: WholeResponse): void => this.show(response, entry.document, "traverse", () => (this.entry = entry));
    const kept = entry.document.response;
    // An entry that `pushState` made has an address of its own, and a server that knows it.
    if (kept && withoutFragment(kept.url) === withoutFragment(entry.url)) arrive(kept);
    else this.fetchThen({ url: entry.url, source: this.window }, arrive);
  }

  /** The document has fired its load event, or will never come. */
  finishedLoading(): void {
    const { container, endParentDelay } = this;
    this.endParentDelay = null;
    container?.nodeDocument.defaultView?.queueTask(() => {
      if (this.window.isActive) fireEvent(container, "load");
      endParentDelay?.();
    });
  }

  /** The page has taken over a navigation that came after it. */
  abandonNavigation(): void {
    this.cancelPending?.();
  }

  stopLoading(): void {
    this.cancelPending?.();
    this.endParentDelay?.();
  }

  /** Gives up a navigation, as for a download. A window that was opened for it closes. */
  stay(): void {
    this.stopLoading();
    if (!this.parent) this.page.windows.closeIfUnused(this.traversable);
  }

  destroy(): void {
    this.window.navigationApi?.abortAll();
    this.stopLoading();
    this.leaveDocument();
    this.traversable.history.forget(this);
    const parentWindow = this.container?.nodeDocument.defaultView ?? this.parent?.window;
    if (parentWindow?.childNavigables.delete(this)) parentWindow.onFramesChanged?.();
  }

  private enter(place: Omit<HistoryEntry, "identity">, replaces: boolean, apiState: SerializedValue | null = null): void {
    const keepsKey = replaces && place.document.origin === this.entry.document.origin;
    const entry = { ...place, userState: undefined, identity: new EntryIdentity(apiState, keepsKey ? this.entry.identity.key : undefined) };
    // The history's steps point at the entry, so a replacement changes it in place.
    if (replaces) return void Object.assign(this.entry, entry);
    this.traversable.history.push(this, this.entry, entry);
    this.entry = entry;
  }

  private fetchThen(navigation: Navigation, arrive: (response: WholeResponse) => void): void {
    this.cancelPending?.();
    const controller = new AbortController();
    const noteSlow = (): void => void (isSpeck(this.container!) || this.parent!.window.loader.reportSlow(addressOf(navigation.url)));
    const hold = this.parent ? this.page.loop.hold(REQUEST_HOLD_MS, noteSlow) : this.page.loop.hold();
    const owner = {
      get isActive() {
        return !controller.signal.aborted;
      },
    };
    const end = (): void => {
      this.pendingUrl = this.cancelPending = null;
      hold.release();
    };
    this.pendingUrl = navigation.url;
    this.cancelPending = () => (controller.abort(), end());
    this.endParentDelay ??= this.parent?.window.delayLoadEvent() ?? null;

    const finish = (work: () => void): void => this.page.loop.queueTask(owner, () => (end(), work()));
    fetchNavigation(this, navigation, controller.signal).then(
      (response) => finish(() => (response ? arrive(response) : this.stay())),
      (error: unknown) => finish(() => this.failed(error, navigation)),
    );
  }

  private failed(error: unknown, navigation: Navigation): void {
    const { url, isForm } = navigation;
    reportIfRedirectedNavigation(this, navigation, error);
    if (!this.parent)
      return this.traversable.navigationFailed(error instanceof LecternError ? error : new LecternError("internal", String(error)));
    this.parent.window.loader.failed(error, { url, destination: "iframe" }, isForm || !isSpeck(this.container!));
    // A form that was not sent, or an address for another program, leaves the frame as it is.
    if (isForm || !isHttp(url)) return this.finishedLoading();
    // As a browser's error page does, this has an origin of its own, so the page cannot tell a failure from a success.
    const response = responseOf("about:blank", "text/html", new Uint8Array());
    const document = { response, referrer: "" };
    this.showInNewEntry(response, document, navigation.replace || this.isInitial);
  }

  private showInNewEntry(response: WholeResponse, document: DocumentState, replaces: boolean): void {
    this.show(response, document, replaces ? "replace" : "push", () =>
      this.enter({ url: withoutDirective(response.url), state: null, document }, replaces),
    );
  }

  /** A frame or a window of another origin may replace the page only while the agent is acting, as it may in a browser only after a click. */
  private isTakenUnasked(source: Window | null): boolean {
    if (this.parent || this.page.hasUserActivation || !source || source.navigable === this.traversable.openedBy) return false;
    return source.securityOrigin !== this.window.securityOrigin;
  }

  /** `moveHistory` runs once the old document has gone, since its last handlers may still change its own entry. */
  private show(response: WholeResponse, state: DocumentState, type: NavigationType, moveHistory: () => void): void {
    const { creator } = state;
    const policies = state.policies ?? policiesOf(response, this.parent?.window.enforcer.container);
    const sandboxes = sandboxesFor(policies, state.isDownload || isAttachment(response));
    const origin = this.allows("same-origin", sandboxes) ? (creator?.origin ?? originOf(response.url)) : opaqueOrigin();
    const inheritedBaseUrl = response.url.startsWith("about:") ? (creator?.baseUrl ?? null) : null;
    if (this.isInitial && origin === this.window.securityOrigin) {
      for (const child of this.window.childNavigables) child.destroy();
      this.document.defaultView = null;
      this.window.loadState = new LoadState(this.window);
      if (!this.parent) this.traversable.beginDocument(response);
    } else {
      this.leaveDocument();
      if (!this.parent) this.traversable.beginDocument(response);
      this.window = new Window(this, origin);
    }
    this.window.sandboxes = sandboxes;
    this.window.enforcer.adopt(policies);
    const left = { ...this.entry };
    state.origin = origin;
    moveHistory();
    this.window.arrival = { type, from: left.document.origin === origin ? left : null, entry: { ...this.entry } };
    this.isInitial = false;
    this.showNewDocument(this.entry.url, documentTypeOf(response), inheritedBaseUrl);
    this.window.onFramesChanged?.();
    this.parent?.window.onFramesChanged?.();
    loadDocument(this.window, response);
  }

  private showNewDocument(url: string, contentType: string, inheritedBaseUrl: string | null): Document {
    const document = new Document(this.window, contentType);
    document.URL = url;
    document.inheritedBaseUrl = inheritedBaseUrl;
    document.defaultView = this.window;
    return (this.window.document = document);
  }

  // https://html.spec.whatwg.org/multipage/document-lifecycle.html#unloading-documents
  private leaveDocument(): void {
    const { window, document } = this;
    if (!window.isActive || this.isUnloading) return;
    document.parser?.abort();
    this.entry.document.hidesUrl = window.loader.referrerPolicy === "no-referrer";
    saveUserState(window);
    this.isUnloading = true;
    if (window.hasListener("pagehide")) dispatch(window, new PageTransitionEvent("pagehide", { bubbles: true }), document);
    if (window.hasListener("unload")) fireEvent(window, "unload");
    this.isUnloading = false;
    window.endScope();
    document.defaultView = null;
  }
}

/**
 * A page must not see it: a router would take it for a route. Departure: the words that it names are not looked for.
 * https://wicg.github.io/scroll-to-text-fragment/#remove-the-fragment-directive
 */
const withoutDirective = (url: string): string => (isHttp(url) ? url.replace(/^([^#]*#.*?):~:.*/s, "$1") : url);
