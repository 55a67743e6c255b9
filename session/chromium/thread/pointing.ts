// The mouse.
import { setTimeout as sleep } from "node:timers/promises";
import type { NodeId } from "../../../reader/page/page-node.ts";
import type { Modifier, Pointing, Spot } from "../../driver/page-driver.ts";
import { aim, type Aim, clickIfMoved, outOfFrame, pointByEvents, widenSelection } from "../page/handling.js";
import { coversOf } from "../page/looking.js";
import { nodeIdOf } from "../protocol.ts";
import type { Window } from "./window.ts";

const DRAG_STEPS = 6;
/** A list gives an item another's place only once the pointer has crossed that one's middle. In pixels. */
const PAST_MIDDLE = 2;
/** Kits take a press for a drag only after a moment, and look at where it is once a frame. */
const DRAG_PAUSE_MS = 60;
/** Scrolling crosses from a frame's process to its parent's a moment later. */
const CROSSING_MS = 60;

/** A point on the screen. */
export async function aimAt({ frames }: Window, spot: Spot, mayScroll = true): Promise<Aim> {
  let { frame, handle } = await frames.element(spot.id);
  let point = await frame.runOn(handle, aim, spot, mayScroll);
  while (frame.owner !== null) {
    const [inner, owner] = [frame, await frames.element(frame.owner)];
    ({ frame, handle } = owner);
    if (inner.cdp !== frame.cdp) await sleep(CROSSING_MS);
    point = await frame.runOn(handle, outOfFrame, point);
  }
  return point;
}

export async function point(window: Window, spot: Spot, how: Pointing, held: readonly Modifier[]): Promise<void> {
  const { mouse } = window.page;
  let target = await aimAt(window, spot);
  if (target.isReached) {
    await mouse.move(target.x, target.y);
    // The pointer's coming may have moved the target, or put something else under it.
    if (how !== "hover") target = await aimAt(window, spot, false);
  }
  if (!target.isReached) {
    const { frame, handle } = await window.frames.element(spot.id);
    return frame.runOn(handle, pointByEvents, how, held);
  }
  if (how === "hover") return;
  if (how === "click") return holding(window, held, () => click(window, spot));
  await holding(window, held, () => mouse.click(target.x, target.y, how === "right_click" ? { button: "right" } : { clickCount: 2 }));
}

/** A press may move its own target from under the pointer, as when the field that it leaves shows an error. The click is still meant. */
async function click({ frames, page: { mouse } }: Window, spot: Spot): Promise<void> {
  const { frame, handle } = await frames.element(spot.id);
  await frame.runOn(handle, clickIfMoved);
  await mouse.down();
  await mouse.up();
}

export async function holding({ page: { keyboard } }: Window, held: readonly Modifier[], work: () => Promise<void>): Promise<void> {
  for (const key of held) await keyboard.down(key);
  await work();
  for (const key of held.toReversed()) await keyboard.up(key);
}

export async function drag(window: Window, from: Spot, to: Spot): Promise<void> {
  const { mouse } = window.page;
  const { frame } = await window.frames.element(from.id);
  const start = await aimAt(window, from);
  await mouse.move(start.x, start.y);
  const seen = await aimAt(window, to, false);
  await mouse.down();
  await sleep(DRAG_PAUSE_MS);
  const place = seen.isReached ? seen : (await mouse.move(start.x + 8, start.y + 8), await aimAt(window, to));
  const past = (axis: "x" | "y"): number => place[axis] + (to.offset ? 0 : Math.sign(Math.round(place[axis] - start[axis])) * PAST_MIDDLE);
  const end = { x: past("x"), y: past("y") };
  await mouse.move(end.x, end.y, { steps: DRAG_STEPS });
  await sleep(DRAG_PAUSE_MS);
  await mouse.move(end.x, end.y);
  await sleep(DRAG_PAUSE_MS);
  if (from.words && to.words) await frame.run(widenSelection, from.words, to.words);
  await mouse.up();
}

export async function coversOfElement({ frames }: Window, id: NodeId): Promise<NodeId[]> {
  const covers: NodeId[] = [];
  for (let at: NodeId | null = id; at !== null;) {
    const { frame, handle } = await frames.element(at);
    for (const backendId of await frame.runOn(handle, coversOf)) covers.push(nodeIdOf(frame.serial, backendId));
    at = frame.owner;
  }
  return covers;
}
