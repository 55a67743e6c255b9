import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { currentWindow } from "../../webidl/current.ts";
import type { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { framesOf, type FrameObserver } from "./frames.ts";

/** What intersection and resize observers share: targets, each with the state that was last reported. */
export abstract class TargetObserver<State> extends PlatformObject implements FrameObserver {
  abstract readonly isResizeObserver: boolean;
  protected readonly document: Document = currentWindow().document;
  private readonly callback: GuestValue;
  private readonly targets = new Map<Element, State | undefined>();
  private gathered: [target: Element, state: State][] = [];

  constructor(callback: GuestValue) {
    super();
    this.callback = callback;
  }

  /** States are compared with `===`. */
  protected abstract stateOf(target: Element, last: State | undefined): State;
  protected abstract entryFor(target: Element, state: State): PlatformObject;

  observe(target: Element): void {
    if (!this.targets.has(target)) this.targets.set(target, undefined);
    framesOf(this.document).dependOn(target.nodeDocument);
    framesOf(this.document).add(this);
  }

  unobserve(target: Element): void {
    this.targets.delete(target);
    if (this.targets.size === 0) framesOf(this.document).delete(this);
  }

  disconnect(): void {
    for (const target of this.targets.keys()) this.unobserve(target);
  }

  gather(depth: number): number[] {
    const depths: number[] = [];
    this.gathered = [];
    for (const [target, last] of this.targets) {
      const state = this.stateOf(target, last);
      if (state === last) continue;
      depths.push(this.isResizeObserver ? flatAncestry(target).length : 0);
      if (depths.at(-1)! > depth) this.gathered.push([target, state]);
    }
    return depths;
  }

  deliver(): void {
    const changed = this.gathered.splice(0).filter(([target]) => this.targets.has(target));
    for (const [target, state] of changed) this.targets.set(target, state);
    const entries = changed.map(([target, state]) => this.entryFor(target, state));
    if (entries.length > 0) this.callback.invoke(this, entries, this);
  }
}
