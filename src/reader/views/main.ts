// The `main` view: the page without its furniture, but with all that the page's job needs.
import type { Selection } from "../markdown/writer.ts";
import { closestBox, filterBoxes, findBox, lineageOf, visit, type Box } from "../outline/box.ts";
import { isOpenWidget, modalDialogs } from "./dialogs.ts";
import { Furniture, isConsentBanner } from "./furniture.ts";
import { hasHint } from "./hints.ts";

export function selectMain(root: Box): Selection {
  const dropped = new Set<Box>();
  const { boxes, title } = new Furniture(root);
  const isFirstOfItsKind = firstOfEachForm();
  for (const box of boxes) {
    const needed = isConsentBanner(box) ? [] : filterBoxes(box, (each) => each === title || isNeeded(each));
    dropAllBut(box, needed.filter(isFirstOfItsKind), dropped);
  }
  // A page that is all furniture, such as a site map, has that for its content.
  if (keptLength(root, dropped) === 0 && root.fieldCount === 0) dropped.clear();
  const dialogs = modalDialogs(root).filter((dialog) => !closestBox(dialog, (box) => dropped.has(box)));
  return { roots: [...dialogs, root], dropped };
}

function keptLength(root: Box, dropped: ReadonlySet<Box>): number {
  return [...dropped].reduce((length, box) => length - box.textLength, root.textLength);
}

/** Sites repeat their search and sign-in forms, for small screens and in the footer. */
function firstOfEachForm(): (box: Box) => boolean {
  const seen = new Set<string>();
  return (box) => {
    const field = isOpenWidget(box) ? undefined : findBox(box, (each) => isSearchField(each) || each.control?.kind === "password")?.control;
    const key = field && (field.element.attr("name") ?? field.label);
    return !key || (!seen.has(key) && seen.add(key).size > 0);
  };
}

/** Drops `box`, or if something in it is `spared`, all that is around that. */
function dropAllBut(box: Box, spared: Box[], dropped: Set<Box>): void {
  const leadsToSpared = new Set(spared.flatMap(lineageOf));
  const isSpared = new Set(spared);
  visit(box, (each) => {
    if (!leadsToSpared.has(each)) dropped.add(each);
    return leadsToSpared.has(each) && !isSpared.has(each);
  });
}

/** Whether a box stays although it stands in furniture. */
function isNeeded(box: Box): boolean {
  if (box.role === "alert" || box.role === "status") return box.textLength > 0;
  if (box.tag === "form" || box.tag === "search" || box.role === "search") {
    return (
      box.fieldCount <= 8 && box.linkCount <= 5 && findBox(box, (each) => isSearchField(each) || each.control?.kind === "password") !== null
    );
  }
  return isSearchField(box) || isPagination(box) || isOpenWidget(box) || box.role === "tablist";
}

function isPagination(box: Box): boolean {
  if (box.control)
    return (
      /\b(next|prev)\b/.test(box.view.attr("rel") ?? "") || /^\W*(next|previous|older|newer)( page| posts)?\W*$/i.test(box.control.label)
    );
  const isNamed = hasHint(box, "pagination") || /pagina|\bpages\b/i.test(box.view.attr("aria-label") ?? "");
  return isNamed && box.controlCount <= 30 && box.textLength <= 200;
}

function isSearchField(box: Box): boolean {
  if (box.control?.kind !== "input") return false;
  const { element, label } = box.control;
  const names = ["type", "role", "name", "id", "placeholder"].map((name) => element.attr(name) ?? "");
  return (
    [label, ...names].some((name) => /search|^(q|s|query|keywords?)$/i.test(name)) ||
    closestBox(box, ({ role }) => role === "search") !== null
  );
}
