// https://html.spec.whatwg.org/multipage/nav-history-apis.html#cross-origin-objects
import { isHttp } from "../../url/href.ts";
import { calling, currentScope } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { postToWindow, type PostOptions } from "../messaging/window-messages.ts";
import type { Navigable } from "../navigation/navigable.ts";
import { originOf } from "../origin.ts";
import type { GlobalScope } from "../scripting/global-scope.ts";
import { Location, navigateByLocation } from "./location.ts";
import type { Window } from "./window.ts";

/** By frame, then by the agent that looks at it. */
const remotes = new WeakMap<Navigable, WeakMap<object, RemoteWindow>>();

/** A frame or a window as `viewer` may see it. Another window is always a `RemoteWindow`, which follows it from document to document. */
export function windowProxyOf(navigable: Navigable, viewer: GlobalScope): Window | RemoteWindow {
  const { window, isInitial, pendingUrl } = navigable;
  // A page keeps the window of a frame that it has just made, and later compares it with a message's source.
  const isLeaving = isInitial && pendingUrl !== null && isHttp(pendingUrl) && originOf(pendingUrl) !== viewer.securityOrigin;
  if (window.agent === viewer.agent && navigable.traversable === viewer.traversable && !isLeaving) return window;
  if (!remotes.has(navigable)) remotes.set(navigable, new WeakMap());
  const byAgent = remotes.get(navigable)!;
  if (!byAgent.has(viewer.agent)) byAgent.set(viewer.agent, new RemoteWindow(navigable));
  return byAgent.get(viewer.agent)!;
}

export function openerOf({ parent, traversable: { opener } }: Navigable, viewer: GlobalScope): PlatformObject | null {
  return !parent && opener?.window.isActive ? windowProxyOf(opener, viewer) : null;
}

export function isClosed({ window, traversable }: Navigable): boolean {
  return !window.isActive || traversable.isClosing;
}

/** A page may bring forward only a window that it has opened. */
export function focusWindow({ parent, traversable, page }: Navigable): void {
  if (!parent && traversable.openedBy?.traversable === calling.incumbent?.traversable) page.windows.raise(traversable);
}

/** A window's frames, without those in shadow trees. */
export function visibleFrames(window: Window): Navigable[] {
  return [...window.childNavigables].filter(({ container }) => container!.treeRoot === window.document);
}

function refuse(name: string): undefined {
  // A promise asks anything that it is resolved with for this.
  if (name === "then") return undefined;
  throw new DOMException(`Blocked a frame from reading '${name}' of a cross-origin frame.`, "SecurityError");
}

/** As the script that is running, so that an address is resolved against its document. */
function callHelper(name: string, ...args: unknown[]): unknown {
  const scope = calling.incumbent ?? currentScope();
  return scope.agent.callHelper(scope, name, ...args);
}

export class RemoteWindow extends PlatformObject {
  readonly window = this;
  readonly self = this;
  readonly frames = this;
  private readonly remoteLocation: RemoteLocation;
  private readonly navigable: Navigable;

  constructor(navigable: Navigable) {
    super();
    this.navigable = navigable;
    this.remoteLocation = new RemoteLocation(navigable);
  }

  /** The window itself, while it has the caller's origin. Everything is then passed on to it. */
  get reachable(): Window | null {
    const { window } = this.navigable;
    return window.agent === currentScope().agent ? window : null;
  }

  get location(): PlatformObject {
    return this.reachable?.singleton(Location) ?? this.remoteLocation;
  }

  get opener(): PlatformObject | null {
    return openerOf(this.navigable, currentScope());
  }

  get top(): PlatformObject {
    return windowProxyOf(this.navigable.traversable.root, currentScope());
  }

  get parent(): PlatformObject {
    return windowProxyOf(this.navigable.parent ?? this.navigable, currentScope());
  }

  get closed(): boolean {
    return isClosed(this.navigable);
  }

  get length(): number {
    return visibleFrames(this.navigable.window).length;
  }

  item(index: number): PlatformObject {
    return windowProxyOf(visibleFrames(this.navigable.window)[index], currentScope());
  }

  getNamed(name: string): unknown {
    const { reachable } = this;
    if (reachable) return callHelper("get", reachable, name);
    const frame = visibleFrames(this.navigable.window).find((each) => each.name === name);
    return frame ? windowProxyOf(frame, currentScope()) : refuse(name);
  }

  setNamed(name: string, value: unknown): void {
    const { reachable } = this;
    if (reachable) callHelper("assign", reachable, name, value);
    else if (name === "location") callHelper("assign", this.remoteLocation, "href", value);
    else refuse(name);
  }

  supportedNames(): string[] {
    return [];
  }

  postMessage(message: unknown, options: string | PostOptions, transfer?: unknown[]): void {
    postToWindow(this.navigable, message, options, transfer);
  }

  focus(): void {
    focusWindow(this.navigable);
  }

  blur(): void {}

  close(): void {
    if (!this.navigable.parent) this.navigable.traversable.closeByScript();
  }
}

export class RemoteLocation extends PlatformObject {
  private readonly navigable: Navigable;

  constructor(navigable: Navigable) {
    super();
    this.navigable = navigable;
  }

  get href(): string | undefined {
    return refuse("href");
  }

  set href(url: string) {
    navigateByLocation(this.navigable, url, false);
  }

  replace(url: string): void {
    navigateByLocation(this.navigable, url, true);
  }

  getNamed(name: string): undefined {
    return refuse(name);
  }

  supportedNames(): string[] {
    return [];
  }
}
