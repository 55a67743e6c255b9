// https://html.spec.whatwg.org/multipage/nav-history-apis.html#cross-origin-objects
import { isHttp } from "../../url/href.ts";
import { currentScope } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { postToWindow, type PostOptions } from "../messaging/window-messages.ts";
import type { Navigable } from "../navigation/navigable.ts";
import { originOf } from "../origin.ts";
import type { GlobalScope } from "../scripting/global-scope.ts";
import { navigateByLocation } from "./location.ts";
import type { Window } from "./window.ts";

/** By frame, then by the agent that looks at it. */
const remotes = new WeakMap<Navigable, WeakMap<object, RemoteWindow>>();

/** A frame's window as `viewer` may see it. */
export function windowProxyOf(navigable: Navigable, viewer: GlobalScope): Window | RemoteWindow {
  const { window, isInitial, pendingUrl } = navigable;
  // A page keeps the window of a frame that it has just made, and later compares it with a message's source.
  const isLeaving = isInitial && pendingUrl !== null && isHttp(pendingUrl) && originOf(pendingUrl) !== viewer.securityOrigin;
  if (window.agent === viewer.agent && !isLeaving) return window;
  if (!remotes.has(navigable)) remotes.set(navigable, new WeakMap());
  const byAgent = remotes.get(navigable)!;
  if (!byAgent.has(viewer.agent)) byAgent.set(viewer.agent, new RemoteWindow(navigable));
  return byAgent.get(viewer.agent)!;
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

export class RemoteWindow extends PlatformObject {
  readonly window = this;
  readonly self = this;
  readonly frames = this;
  readonly opener = null;
  readonly location: RemoteLocation;
  private readonly navigable: Navigable;

  constructor(navigable: Navigable) {
    super();
    this.navigable = navigable;
    this.location = new RemoteLocation(navigable);
  }

  get top(): PlatformObject {
    return windowProxyOf(this.navigable.traversable.root, currentScope());
  }

  get parent(): PlatformObject {
    return windowProxyOf(this.navigable.parent ?? this.navigable, currentScope());
  }

  get closed(): boolean {
    return !this.navigable.window.isActive;
  }

  get length(): number {
    return visibleFrames(this.navigable.window).length;
  }

  item(index: number): PlatformObject {
    return windowProxyOf(visibleFrames(this.navigable.window)[index], currentScope());
  }

  getNamed(name: string): PlatformObject | undefined {
    const frame = visibleFrames(this.navigable.window).find((each) => each.name === name);
    return frame ? windowProxyOf(frame, currentScope()) : refuse(name);
  }

  supportedNames(): string[] {
    return [];
  }

  postMessage(message: unknown, options: string | PostOptions, transfer?: unknown[]): void {
    postToWindow(this.navigable, message, options, transfer);
  }

  focus(): void {}
  blur(): void {}
  close(): void {}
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
