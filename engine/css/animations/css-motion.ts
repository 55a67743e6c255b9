// CSS transitions and animations end in the frame after they begin. Component kits wait for their events before they go on.
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import type { EventTarget } from "../../dom/events/event-target.ts";
import { isElement } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { shadowIncludingFollowing } from "../../dom/tree.ts";
import { computed, computedByName } from "../cascade/computed.ts";
import { styleOf, type ElementStyle } from "../cascade/element-style.ts";
import { MAY_MOVE } from "../cascade/traits.ts";
import { framesOf } from "../observers/frames.ts";
import { canonicalName } from "../properties/table.ts";
import { isRendered } from "../rendering.ts";
import { splitOnCommas } from "../syntax/scan.ts";
import { AnimationEvent, TransitionEvent } from "./events.ts";

/** What moves is the changed element or something near the top of it, so only this many of its nodes are looked at. */
const MAX_NODES_PER_CHANGE = 60;
/** What `transition: all` is taken to mean. */
const COMMON_PROPERTIES = ["opacity", "transform", "height", "max-height", "width", "visibility", "left", "top", "background-color"];
/** An animation as long as this, of an empty box, is a timer, such as the bar under a toast, and takes its time. */
const LEAST_COUNTDOWN_SECONDS = 2.5;
const MOTION_EVENT = /^(transition|animation)(run|start|end)$/;

interface Seen {
  animations: string[];
  values: Map<string, string>;
}

class Motion {
  /** Until its first frame, it may have missed a change. */
  isNew = true;
  private readonly document: Document;
  private readonly seen = new WeakMap<Element, Seen>();
  /** True for an element whose attribute changed, false for one that was inserted. */
  private changes = new Map<Element, boolean>();

  constructor(document: Document) {
    this.document = document;
    document.watchers.push({
      inserted: (node) => isElement(node) && this.note(node, false),
      attributeChanged: (element) => this.note(element, true),
      stateChanged: (element) => this.note(element, false),
    });
  }

  note(element: Element, isRestyled: boolean): void {
    if (!element.isConnected) return;
    if (this.changes.size === 0) framesOf(this.document).once(() => this.finishAll());
    this.changes.set(element, isRestyled || (this.changes.get(element) ?? false));
  }

  private finishAll(): void {
    const { changes } = this;
    [this.changes, this.isNew] = [new Map(), false];
    const visited = new Set<Node>();
    for (const changed of changes.keys()) {
      let node: Node | null = changed;
      for (let count = 0; node && count < MAX_NODES_PER_CHANGE; count++, node = shadowIncludingFollowing(node, changed)) {
        if (isElement(node) && !visited.has(node))
          this.finish(node, changes.get(node) ?? (changes.get(changed)! && node.hasListener("transitionend")));
        visited.add(node);
      }
    }
  }

  private finish(element: Element, isRestyled: boolean): void {
    if (!isRendered(element) || !styleOf(element).has(MAY_MOVE)) return void this.seen.delete(element);
    const style = styleOf(element);
    const before = this.seen.get(element);
    const now: Seen = { animations: finiteAnimations(style), values: transitionedValues(style) };
    this.seen.set(element, now);
    const properties = [...now.values.keys()];
    // With nothing to compare with, a change to the element itself is taken to have moved it.
    const isKnown = before !== undefined && before.values.size > 0;
    const unknown = computed(style, "transition-property") === "all" ? properties.slice(0, 2) : properties;
    const moved = isKnown ? properties.filter((name) => before.values.get(name) !== now.values.get(name)) : isRestyled ? unknown : [];
    const [transition, animation] = [timing(style, "transition"), timing(style, "animation")];
    for (const propertyName of moved) {
      for (const phase of ["run", "start", "end"])
        dispatch(element, new TransitionEvent(`transition${phase}`, { ...transition, propertyName }));
    }
    for (const animationName of now.animations.filter((name) => !before?.animations.includes(name))) {
      const announce = (phase: string): void =>
        void dispatch(element, new AnimationEvent(`animation${phase}`, { ...animation, animationName }));
      const isRunning = (): boolean => isRendered(element) && finiteAnimations(styleOf(element)).includes(animationName);
      const seconds = lengthOf(style, animationName);
      announce("start");
      if (seconds < LEAST_COUNTDOWN_SECONDS || element.firstChild) announce("end");
      else this.document.scope?.setTimer(() => isRunning() && announce("end"), seconds * 1000);
    }
  }
}

function timing(style: ElementStyle, kind: string): { bubbles: true; elapsedTime: number } {
  const durations = splitOnCommas(computed(style, `${kind}-duration`)).map((duration) => parseFloat(duration) || 0);
  return { bubbles: true, elapsedTime: durations.reduce((longest, duration) => Math.max(longest, duration)) };
}

function lengthOf(style: ElementStyle, animationName: string): number {
  const at = splitOnCommas(computed(style, "animation-name")).indexOf(animationName);
  const lists = ["duration", "delay"].map((name) => splitOnCommas(computed(style, `animation-${name}`)));
  return lists.reduce((sum, list) => sum + (parseFloat(list[at % list.length]) || 0), 0);
}

function finiteAnimations(style: ElementStyle): string[] {
  const counts = splitOnCommas(computed(style, "animation-iteration-count"));
  return splitOnCommas(computed(style, "animation-name")).filter(
    (name, at) => name !== "none" && counts[at % counts.length] !== "infinite",
  );
}

function transitionedValues(style: ElementStyle): Map<string, string> {
  const listed = timing(style, "transition").elapsedTime > 0 ? splitOnCommas(computed(style, "transition-property")) : [];
  const names = listed.flatMap((name) => (name === "all" ? COMMON_PROPERTIES : (canonicalName(name) ?? [])));
  return new Map(names.map((name) => [name, computedByName(style, name)]));
}

const motionOf = perDocument((document) => new Motion(document));

/** A page that listens for none of the events pays nothing. */
export function watchMotionFor(document: Document, target: EventTarget, type: string): void {
  if (!MOTION_EVENT.test(type)) return;
  const motion = motionOf(document);
  // Pages often start to listen just after the change.
  if (isElement(target)) motion.note(target, type === "transitionend" && motion.isNew);
}
