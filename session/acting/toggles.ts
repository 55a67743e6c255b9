// A styled checkbox or radio is a real one that no pointer can meet. The page may listen only on what it draws in its place.
import { inputDrawnBy } from "../../reader/controls/drawn-toggles.ts";
import { nativeKind } from "../../reader/controls/kinds.ts";
import type { PageNode } from "../../reader/page/page-node.ts";
import { findDrawnDescendant, isNode } from "../../reader/page/tree.ts";
import { type Control, isToggle } from "../../reader/tree/control.ts";
import type { Spot } from "../driver/page-driver.ts";

/** Where a person would click to work a control. */
export function spotOf({ id, kind, node }: Control): Spot {
  const standIn = isToggle(kind) && node.name === "input" && node.document.runsScripts ? listeningStandIn(node) : null;
  return { id: standIn && !takesPointer(node) ? standIn.id : id };
}

function takesPointer(input: PageNode): boolean {
  if (!input.isRendered || input.style("visibility") !== "visible" || input.style("pointer-events") === "none") return false;
  const { x, y, width, height } = input.rectangle;
  return Math.min(width, height) > 1 && input.document.layersAt(x + width / 2, y + height / 2).some(({ node }) => node === input);
}

function listeningStandIn(input: PageNode): PageNode | null {
  const siblings = input.parent!.children().filter(isNode);
  const label = input.labels().find((each) => siblings.includes(each) && each.isRendered);
  if (label) return label.takesClicks ? label : listenerFilling(label);
  const next = siblings[siblings.indexOf(input) + 1];
  if (next && inputDrawnBy(next) === input) return next;
  const isDrawnForIt = input.parent!.takesClicks && input.parent!.name !== "label" && next?.isRendered && !holdsControl(next);
  return isDrawnForIt ? next : null;
}

/** Such as the star in the label of a rating. */
function listenerFilling(label: PageNode): PageNode | null {
  const listener = findDrawnDescendant(label, (each) => each.takesClicks);
  if (!listener || nativeKind(listener) === "link" || listener.is("submitButton")) return null;
  const [inner, outer] = [listener.rectangle, label.rectangle];
  return inner.width * 2 > outer.width && inner.height * 2 > outer.height ? listener : null;
}

const isControl = (node: PageNode): boolean => nativeKind(node) !== null || node.hasAttr("role");
const holdsControl = (node: PageNode): boolean => isControl(node) || findDrawnDescendant(node, isControl) !== null;
