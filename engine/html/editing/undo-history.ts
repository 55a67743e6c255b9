// The edits in all of a document's fields. No standard settles what makes one step, so this follows Chromium.
import type { Element } from "../../dom/element.ts";
import { comparePoints, type Point } from "../../dom/ranges/boundary.ts";
import { Range } from "../../dom/ranges/range.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { lengthOf } from "../../dom/tree.ts";
import { selectionStateOf } from "../../selection/selection-state.ts";
import { focus } from "../focus/focus.ts";
import { isConcealed } from "../forms/concealment.ts";
import { TextControl } from "../forms/text-control.ts";
import { type Change, changesBy, takeBack } from "./changes.ts";
import { isEditable } from "./editable.ts";

export type Direction = "undo" | "redo";

interface Step {
  field: Element;
  changes: Change[];
  /** The two ends of the selection. */
  before: Point[];
  after: Point[];
  size: number;
}

const MAX_STEPS = 100;
const MAX_CHARACTERS = 2_000_000;
/** What a change costs beside its characters. */
const OVERHEAD = 40;

const TYPING = /^insert(Text|Paragraph|LineBreak)$/;

class UndoHistory {
  private readonly steps: Record<Direction, Step[]> = { undo: [], redo: [] };
  /** Of the latest edit, until a step is taken. */
  private lastType = "";

  /** Makes an edit that can be undone. */
  record(field: Element, inputType: string, edit: () => void): void {
    const before = selectionIn(field);
    const changes = changesBy(field, edit);
    if (changes.length === 0) return;
    const { undo, redo } = this.steps;
    const last = undo.at(-1);
    const goesOn = last?.field === field && this.continuesRun(inputType) && isSameSelection(last.after, before);
    if (!goesOn) undo.push({ field, changes: [], before, after: [], size: 0 });
    extend(undo.at(-1)!, changes);
    this.lastType = inputType;
    redo.length = 0;
    while (undo.length > MAX_STEPS || undo.reduce((sum, { size }) => sum + size, 0) > MAX_CHARACTERS) undo.shift();
  }

  /** The field that the next step would change. */
  fieldFor(direction: Direction): Element | null {
    const steps = this.steps[direction];
    while (steps.length > 0 && !mayChange(steps.at(-1)!.field)) steps.pop();
    return steps.at(-1)?.field ?? null;
  }

  /** Call after `fieldFor` has given a field. */
  take(direction: Direction): void {
    const { field, changes, before, after, size } = this.steps[direction].pop()!;
    const reversal = changesBy(field, () => changes.toReversed().forEach(takeBack));
    this.lastType = "";
    if (reversal.length === 0) return;
    this.steps[direction === "undo" ? "redo" : "undo"].push({ field, changes: reversal, before: after, after: before, size });
    focus(field);
    select(field, before);
  }

  /** Typing goes on from typing or erasing, and erasing only from the same. */
  private continuesRun(inputType: string): boolean {
    const wasErasing = this.lastType.startsWith("delete");
    return TYPING.test(inputType) ? wasErasing || TYPING.test(this.lastType) : wasErasing && inputType === this.lastType;
  }
}

export const undoHistoryOf = perDocument(() => new UndoHistory());

function extend(step: Step, changes: Change[]): void {
  for (const change of changes) {
    const last = step.changes.at(-1);
    if (change.kind === "value" && last?.kind === "value" && last.to === change.from) {
      step.size += change.to.length - last.to.length;
      last.to = change.to;
    } else {
      step.size += OVERHEAD + ("from" in change ? (change.from?.length ?? 0) : 0) + ("to" in change ? change.to.length : 0);
      step.changes.push(change);
    }
  }
  step.after = selectionIn(step.field);
}

function mayChange(field: Element): boolean {
  if (!field.isConnected || isConcealed(field.nodeDocument)) return false;
  return field instanceof TextControl ? field.takesTyping && field.isMutable : isEditable(field);
}

function selectionIn(field: Element): Point[] {
  if (field instanceof TextControl) return field.selectedSpan.map((offset) => ({ node: field, offset }));
  const { range } = selectionStateOf(field.nodeDocument);
  return range ? [range.start, range.end].map(({ node, offset }) => ({ node, offset })) : [];
}

function isSameSelection(a: Point[], b: Point[]): boolean {
  return a.length === b.length && a.every(({ node, offset }, at) => node === b[at].node && offset === b[at].offset);
}

function select(field: Element, ends: Point[]): void {
  const [start, end] = ends;
  if (field instanceof TextControl) field.selectBetween(start.offset, end.offset);
  else if (start && ends.every(({ node, offset }) => field.contains(node) && offset <= lengthOf(node)) && comparePoints(start, end) <= 0)
    selectionStateOf(field.nodeDocument).select(new Range(start, end));
}
