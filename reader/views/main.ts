// The `main` view: the page without its furniture, but with all that the page's job needs.
import type { Selection } from "../markdown/writer.ts";
import { closestBranch, filterBranches, findBranch, lineageOf, visit, type Branch } from "../tree/branch.ts";
import { isApplication } from "./application.ts";
import { copiesIn } from "./copies.ts";
import { isOpenWidget, modalDialogs } from "./dialogs.ts";
import { Furniture, isConsentBanner, isSiteFooter } from "./furniture.ts";
import { hasHint } from "./hints.ts";
import { outskirtsOf } from "./outskirts.ts";

/** A larger menu is a site's map, even in an application. */
const MAX_JOB_CONTROLS = 80;

export function selectMain(root: Branch): Selection {
  const dropped = new Set<Branch>();
  const { branches, title } = new Furniture(root);
  const isFirstOfItsKind = firstOfEachForm();
  const outskirts = outskirtsOf(root, new Set(branches));
  const isWorkplace = branches.length + outskirts.length > 0 && isApplication(root);
  for (const branch of isWorkplace ? branches : outermost(root, [...branches, ...outskirts])) {
    if (isWorkplace && servesTheJob(branch)) continue;
    const needed = isConsentBanner(branch) ? [] : filterBranches(branch, (each) => each === title || isNeeded(each));
    dropAllBut(branch, needed.filter(isFirstOfItsKind), dropped);
  }
  // A page that is all furniture, such as a site map, has that for its content.
  if (keptLength(root, dropped) === 0 && root.fieldCount === 0) dropped.clear();
  for (const copy of copiesIn(root, dropped)) dropped.add(copy);
  const isLeftOut = (dialog: Branch): boolean =>
    closestBranch(dialog, (each) => dropped.has(each)) !== null ||
    findBranch(dialog, (each) => dropped.has(each) && each.textLength === dialog.textLength) !== null;
  const dialogs = modalDialogs(root).filter((dialog) => !isLeftOut(dialog));
  return { roots: [...dialogs, root], dropped };
}

function outermost(root: Branch, branches: Branch[]): Branch[] {
  const all = new Set(branches);
  return filterBranches(root, (branch) => all.has(branch));
}

function servesTheJob(branch: Branch): boolean {
  if (branch.control || branch.tag === "dialog" || branch.controlCount > MAX_JOB_CONTROLS) return false;
  if (isConsentBanner(branch) || hasHint(branch, "advertising")) return false;
  return !isSiteFooter(branch) || branch.fieldCount > branch.linkCount;
}

function keptLength(root: Branch, dropped: ReadonlySet<Branch>): number {
  return [...dropped].reduce((length, branch) => length - branch.textLength, root.textLength);
}

/** Sites repeat their search and sign-in forms, for small screens and in the footer. */
function firstOfEachForm(): (branch: Branch) => boolean {
  const seen = new Set<string>();
  return (branch) => {
    const field = isOpenWidget(branch)
      ? undefined
      : findBranch(branch, (each) => isSearchField(each) || each.control?.kind === "password")?.control;
    const key = field && (field.node.attr("name") ?? field.label);
    return !key || (!seen.has(key) && seen.add(key).size > 0);
  };
}

/** Drops `branch`, or if something in it is `spared`, all that is around that. */
function dropAllBut(branch: Branch, spared: Branch[], dropped: Set<Branch>): void {
  const leadsToSpared = new Set(spared.flatMap(lineageOf));
  const isSpared = new Set(spared);
  visit(branch, (each) => {
    if (!leadsToSpared.has(each)) dropped.add(each);
    return leadsToSpared.has(each) && !isSpared.has(each);
  });
}

/** Whether a branch stays although it stands in furniture. */
function isNeeded(branch: Branch): boolean {
  if (branch.role === "alert" || branch.role === "status") return branch.textLength > 0;
  if (branch.tag === "form" || branch.tag === "search" || branch.role === "search") {
    return (
      branch.fieldCount <= 8 &&
      branch.linkCount <= 5 &&
      findBranch(branch, (each) => isSearchField(each) || each.control?.kind === "password") !== null
    );
  }
  return isSearchField(branch) || isPagination(branch) || isOpenWidget(branch) || branch.role === "tablist";
}

function isPagination(branch: Branch): boolean {
  if (branch.control)
    return (
      /\b(next|prev)\b/.test(branch.node.attr("rel") ?? "") ||
      /^\W*(next|previous|older|newer)( page| posts)?\W*$/i.test(branch.control.label)
    );
  const isNamed = hasHint(branch, "pagination") || /pagina|\bpages\b/i.test(branch.node.attr("aria-label") ?? "");
  return isNamed && branch.controlCount <= 30 && branch.textLength <= 200;
}

function isSearchField(branch: Branch): boolean {
  if (branch.control?.kind !== "input") return false;
  const { node, label } = branch.control;
  const names = ["type", "role", "name", "id", "placeholder"].map((name) => node.attr(name) ?? "");
  return (
    [label, ...names].some((name) => /search|^(q|s|query|keywords?)$/i.test(name)) ||
    closestBranch(branch, ({ role }) => role === "search") !== null
  );
}
