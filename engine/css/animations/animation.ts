import { Document } from "../../dom/document.ts";
import { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import { EventTarget } from "../../dom/events/event-target.ts";
import { Node } from "../../dom/node.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { currentWindow } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PagePromise } from "../../webidl/page-promise.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { inlineStyleOf, setInlineStyle } from "../cascade/inline-style.ts";
import { framesOf } from "../observers/frames.ts";
import { DeclarationBlock } from "../properties/declaration-block.ts";
import { AnimationPlaybackEvent } from "./events.ts";
import { KeyframeEffect, type Timing } from "./keyframe-effect.ts";

/** Those that are running or paused. */
const unfinishedIn = perDocument(() => new Set<Animation>());

/** https://drafts.csswg.org/web-animations/#the-animation-interface. Departure: one that has an end reaches it in the next frame. */
export class Animation extends EventTarget {
  id = "";
  effect: KeyframeEffect | null;
  playState: "idle" | "running" | "paused" | "finished" = "idle";
  playbackRate = 1;
  currentTime: number | null = null;
  startTime: number | null = null;
  finished = new PagePromise<Animation>();
  readonly ready: PagePromise<Animation> = PagePromise.resolved<Animation>(this);
  readonly pending = false;
  replaceState = "active";
  private readonly document: Document = currentWindow().document;

  constructor(effect: KeyframeEffect | null = null) {
    super();
    this.effect = effect;
  }

  get timeline(): DocumentTimeline {
    return timelineOf(this.document);
  }

  play(): void {
    this.enter("running");
    this.currentTime ??= 0;
    if (this.endTime !== Infinity) framesOf(this.document).once(() => void (this.playState === "running" && this.finish()));
  }

  pause(): void {
    this.enter("paused");
  }

  reverse(): void {
    this.playbackRate = -this.playbackRate;
    this.play();
  }

  updatePlaybackRate(rate: number): void {
    this.playbackRate = rate;
  }

  persist(): void {
    this.replaceState = "persisted";
  }

  finish(): void {
    if (this.playState === "finished") return;
    this.enter("finished");
    this.currentTime = this.playbackRate < 0 ? 0 : this.endTime;
    const target = this.effect?.target;
    if (target && /forwards|both/.test(this.effect!.getTiming().fill ?? "")) {
      this.writeInto((target.animatedStyle ??= new DeclarationBlock()));
      target.stateChanged();
    }
    this.finished.resolve(this);
    this.announce("finish");
  }

  cancel(): void {
    if (this.playState === "idle") return;
    const target = this.effect?.target;
    for (const [property] of this.effect?.finalValues(false) ?? []) if (target?.animatedStyle?.delete(property)) target.stateChanged();
    this.finished.handled = true;
    this.finished.reject(new DOMException("The animation was cancelled.", "AbortError"));
    this.enter("idle");
    this.currentTime = null;
    this.announce("cancel");
  }

  commitStyles(): void {
    const target = this.effect?.target;
    if (target) setInlineStyle(target, this.writeInto(inlineStyleOf(target)));
  }

  private get endTime(): number {
    return this.effect?.getComputedTiming().endTime ?? 0;
  }

  private enter(state: Animation["playState"]): void {
    if (this.finished.outcome) this.finished = new PagePromise();
    this.playState = state;
    unfinishedIn(this.document)[state === "running" || state === "paused" ? "add" : "delete"](this);
  }

  private writeInto(block: DeclarationBlock): DeclarationBlock {
    for (const [property, value] of this.effect!.finalValues(this.playbackRate < 0)) block.set(property, value, false);
    return block;
  }

  private announce(type: string): void {
    const { currentTime } = this;
    this.document.scope?.queueTask(() => void dispatch(this, new AnimationPlaybackEvent(type, { currentTime })));
  }
}

/** A sheet's own animations end at once, and are never listed. Kits look for them by these classes. */
export class CSSAnimation extends Animation {}

export class CSSTransition extends Animation {}

export abstract class AnimationTimeline extends PlatformObject {
  private readonly document: Document;

  constructor(document: Document) {
    super();
    this.document = document;
  }

  get currentTime(): number | null {
    return this.document.scope?.now() ?? null;
  }
}

export class DocumentTimeline extends AnimationTimeline {
  static construct(): DocumentTimeline {
    return new DocumentTimeline(currentWindow().document);
  }
}

const timelineOf = perDocument((document) => new DocumentTimeline(document));

export class TimelinePartial extends Document {
  get timeline(): DocumentTimeline {
    return timelineOf(this);
  }
}

export class AnimatablePartial extends Element {
  animate(keyframes: unknown, options?: number | Timing): Animation {
    const animation = new Animation(new KeyframeEffect(this, keyframes, options));
    if (typeof options === "object") animation.id = options.id ?? "";
    animation.play();
    return animation;
  }
}

/** For elements, documents and shadow roots. */
export abstract class AnimationListPartial extends Node {
  getAnimations({ subtree = true }: { subtree?: boolean } = {}): Animation[] {
    const isHere = (target: Element | null | undefined): boolean => (target as Node) === this || (subtree && this.contains(target ?? null));
    return [...unfinishedIn(this.nodeDocument)].filter((animation) => isHere(animation.effect?.target));
  }
}
