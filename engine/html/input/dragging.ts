// A person drags one thing onto another. The page follows the pointer itself, or leaves that to the browser.
import type { Point } from "../../../base/geometry/points.ts";
import { scrollIntoView } from "../../css/geometry/scroll-into-view.ts";
import type { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import { isHtml } from "../../dom/node-types.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { elementsAt, rectOf } from "../../layout/queries.ts";
import { selectByDragging } from "../editing/caret-placing.ts";
import { isDraggable } from "../elements/global-attributes.ts";
import { DataTransfer } from "../transfer/data-transfer.ts";
import { DragEvent } from "../transfer/drag-event.ts";
import { type Aim, pointOf } from "./aim.ts";
import type { Gesture } from "./gesture.ts";
import { mayScriptListen } from "./listening.ts";
import { pointerOf } from "./pointer-state.ts";
import { firePointer, movePointer, pointerFacts, pressOn } from "./pointer.ts";

/** Some pages tell a drag from a click by how long the button is held before it moves. */
const HOLD_MS = 300;
const MOVE_MS = 60;
/** A list that has made room for the item takes no other move until it has come to rest. */
const REST_MS = 250;
const MOVES = 10;
/** Far enough for a drag to begin, in two moves. */
const FIRST_MOVES = [4, 12];
const PAST_MIDDLE = 2;

/** What the moves go to. */
interface Carrier {
  move(under: Element, point: Point): void;
  drop(under: Element): void;
}

export function* drag(from: Aim, to: Aim): Gesture {
  const document = from.element.nodeDocument;
  const press = pressOn(from);
  const start = { ...pointerOf(document) };
  const under = (point: Point): Element => elementsAt(document, point)[0] ?? press.element;
  const isNear = to.element.nodeDocument === document;
  const middle = isNear ? pointOf(to) : { x: start.x + 1, y: start.y };
  const heading = { x: Math.sign(middle.x - start.x), y: Math.sign(middle.y - start.y) };
  const end = isNear ? pastMiddleOf(to, heading) : middle;
  const length = Math.hypot(end.x - start.x, end.y - start.y) || 1;
  let carrier: Carrier = { move: movePointer, drop: (element) => press.release(element) };
  yield HOLD_MS;

  for (const distance of FIRST_MOVES) {
    const point = between(start, end, (isNear ? Math.min(distance, length) : distance) / length);
    carrier.move(under(point), point);
    const source = distance === FIRST_MOVES[0] && press.isAllowed && !start.grip && flatAncestry(press.element).find(isDraggable);
    if (source) carrier = NativeDrag.begin(source, start) ?? carrier;
    yield MOVE_MS;
  }

  // Places to drop on open and shift as a drag begins, so the way is measured only now.
  const isFollowed = to.element.isConnected && !to.offset;
  if (isFollowed) scrollIntoView(to.element, { block: "nearest", inline: "nearest" });
  yield MOVE_MS;
  const [turn, goal] = [{ ...pointerOf(document) }, isFollowed ? pastMiddleOf(to, heading) : end];
  const isInSight = isNear && elementsAt(document, goal).some((each) => flatAncestry(each).includes(to.element));
  for (let move = 1; move < MOVES && isNear; move++) {
    const point = between(turn, goal, move / MOVES);
    carrier.move(under(point), point);
    yield MOVE_MS;
  }
  const underGoal = (): Element => (isInSight || !isFollowed ? under(goal) : to.element);
  for (const pauseMs of [REST_MS, MOVE_MS]) {
    carrier.move(underGoal(), goal);
    yield pauseMs;
  }
  if (press.isAllowed && from.words && to.words && !(carrier instanceof NativeDrag)) selectByDragging(from.element, from.words, to.words);
  carrier.drop(underGoal());
  pointerOf(document).buttons = 0;
}

/** A list gives an item another's place once the pointer has crossed that one's middle. On the very middle, it would from one side only. */
function pastMiddleOf(place: Aim, heading: Point): Point {
  const { x, y } = pointOf(place);
  if (place.offset || !mayScriptListen(place.element)) return { x, y };
  const { width, height } = rectOf(place.element);
  const reach = (size: number): number => Math.min(PAST_MIDDLE, Math.floor(size / 4));
  return { x: x + heading.x * reach(width), y: y + heading.y * reach(height) };
}

function between(from: Point, to: Point, share: number): Point {
  return { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
}

// https://html.spec.whatwg.org/multipage/dnd.html#drag-and-drop-processing-model
class NativeDrag implements Carrier {
  private readonly source: Element;
  private readonly data = new DataTransfer();
  private over: Element | null = null;
  private effect = "none";

  private constructor(source: Element) {
    this.source = source;
  }

  /** Null if the page will not have it. */
  static begin(source: Element, { x, y }: Point): NativeDrag | null {
    const drag = new NativeDrag(source);
    drag.data.effectAllowed = "uninitialized";
    const address = isHtml(source, "a") && source.nodeDocument.parseUrl(source.attr("href") ?? "")?.href;
    if (address) for (const type of ["text/uri-list", "text/plain"]) drag.data.setData(type, address);
    if (!drag.fire(source, "dragstart", { clientX: x, clientY: y })) return null;
    firePointer(source, "pointercancel");
    pointerOf(source.nodeDocument).capturedBy = null;
    return drag;
  }

  move(under: Element, { x, y }: Point): void {
    const { data, over } = this;
    Object.assign(pointerOf(under.nodeDocument), { x, y });
    this.fire(this.source, "drag");
    if (under !== over) {
      this.fire(under, "dragenter", { relatedTarget: over });
      if (over) this.fire(over, "dragleave", { relatedTarget: under });
    }
    this.over = under;
    const allowed = /^(all|uninitialized)$/.test(data.effectAllowed) ? "copy link move" : data.effectAllowed.toLowerCase();
    data.dropEffect = /copy|link|move/.exec(allowed)?.[0] ?? "none";
    const isAccepted = !this.fire(under, "dragover");
    this.effect = isAccepted && allowed.includes(data.dropEffect) ? data.dropEffect : "none";
  }

  drop(): void {
    this.data.dropEffect = this.effect;
    this.fire(this.over!, this.effect === "none" ? "dragleave" : "drop");
    this.fire(this.source, "dragend");
  }

  private fire(target: Element, type: string, extra = {}): boolean {
    const cancelable = type !== "dragleave" && type !== "dragend";
    return dispatch(target, new DragEvent(type, { ...pointerFacts(target.nodeDocument), cancelable, dataTransfer: this.data, ...extra }));
  }
}
