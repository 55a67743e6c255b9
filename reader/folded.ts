// Sections that open at a press, such as the answers to a list of questions. A reading with no session cannot open them.
import type { Note } from "../base/notes.ts";
import type { PageNode } from "./page/page-node.ts";
import { isNode, referencedBy } from "./page/tree.ts";
import { countOf } from "./text/words.ts";
import { closestBranch } from "./tree/branch.ts";
import type { Control } from "./tree/control.ts";

const MIN_PROSE_LENGTH = 15;
const MAX_NODES = 200;
const NO_PROSE = /^(a|button|label|select|summary|script|style|svg|template|nav)$/;

type Following = Map<PageNode, PageNode | undefined>;

export function foldedNotes(controls: readonly Control[]): Note[] {
  const following: Following = new Map();
  const folded = controls.filter((control) => {
    const panel = foldedPanelOf(control.node, following);
    return panel && !closestBranch(control.branch, ({ tag }) => /^(nav|header|footer|dialog)$/.test(tag)) && holdsProse(panel);
  });
  if (folded.length === 0) return [];
  const text = `The text of ${countOf(folded.length, "folded section")} is left out. To read one, web.open the page and press its heading.`;
  return [
    {
      text,
      quoted: folded
        .slice(0, 3)
        .map(({ label }) => label)
        .join("; "),
    },
  ];
}

function foldedPanelOf(node: PageNode, following: Following): PageNode | null {
  if (node.name === "summary") return node.parent?.is("folded") ? node.parent : null;
  const isFolded = node.attr(node.attr("role") === "tab" ? "aria-selected" : "aria-expanded") === "false";
  if (!isFolded || node.attr("role") === "combobox" || (node.attr("aria-haspopup") ?? "false") !== "false") return null;
  const panel =
    referencedBy(node, "aria-controls", 1)[0] ?? elementAfter(node, following) ?? (node.parent && elementAfter(node.parent, following));
  const isHidden =
    panel &&
    (!panel.isRendered || panel.style("visibility") !== "visible" || ["height", "max-height"].some((size) => panel.style(size) === "0px"));
  return isHidden ? panel : null;
}

/** Each parent's children are listed once. */
function elementAfter(node: PageNode, following: Following): PageNode | undefined {
  if (!following.has(node))
    node.parent
      ?.children()
      .filter(isNode)
      .forEach((each, at, all) => following.set(each, all[at + 1]));
  return following.get(node);
}

/** A menu holds links, and little else. */
function holdsProse(panel: PageNode): boolean {
  const pending = panel.children().reverse();
  for (let item, count = 0; count < MAX_NODES && (item = pending.pop()) !== undefined; count++) {
    if (!isNode(item) && item.trim().length >= MIN_PROSE_LENGTH) return true;
    if (isNode(item) && !NO_PROSE.test(item.name)) pending.push(...item.children().slice(0, MAX_NODES).reverse());
  }
  return false;
}
