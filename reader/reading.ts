// One view of a page, as blocks of Markdown.
import type { Note } from "../base/notes.ts";
import { selectArticle, withoutRepeats } from "./main-text/article.ts";
import type { Notation } from "./markdown/notation.ts";
import { Writer, type Selection } from "./markdown/writer.ts";
import type { Outline } from "./outline/outline.ts";
import type { NodeId } from "./page/page-node.ts";
import type { Block } from "./text/block.ts";
import { escapeLineStarts, escapeText } from "./text/escape.ts";
import { countOf } from "./text/words.ts";
import { textOf, type Branch } from "./tree/branch.ts";
import type { Control } from "./tree/control.ts";
import { bylineOf } from "./views/byline.ts";
import { modalDialogs } from "./views/dialogs.ts";
import { isSiteFooter } from "./views/furniture.ts";
import { selectMain } from "./views/main.ts";
import { withRevealed } from "./views/revealed.ts";

export type WholeView = "main" | "full" | "article";

export interface Reading {
  blocks: Block[];
  notes: Note[];
}

const LEAST_FOOTER_LENGTH = 20;
/** Of a notice of copyright. */
const MAX_NOTICE_LENGTH = 80;

const SELECTORS: Readonly<Record<WholeView, (root: Branch) => Selection>> = {
  main: selectMain,
  article: selectArticle,
  full: (root) => ({ roots: [...modalDialogs(root), root], dropped: new Set() }),
};

/** `revealed` has the elements that actions have brought up, which every view shows. */
export function readOutline(outline: Outline, view: WholeView, notation: Notation, revealed: ReadonlySet<NodeId> = new Set()): Reading {
  const selection = SELECTORS[view](outline.root);
  const { dropped, muted, strays } = withRevealed(outline.root, selection, view === "full" ? new Set() : revealed);
  const roots = view === "article" ? [...selection.roots, ...strays] : [...selection.roots.slice(0, -1), ...strays, outline.root];
  outline.looks.mark(roots, dropped);
  const writer = new Writer(view === "article" ? linksOnly(notation) : notation, dropped, muted);
  const blocks = view === "article" ? withoutRepeats(writer.write(roots)) : writer.write(roots);
  if (view === "article") addByline(blocks, outline);
  const unwritten = (): Control[] => outline.controls.filter((control) => !writer.controls.has(control) && !isTinyAnchor(control));
  const notes = view === "main" ? leftOutNotes(unwritten(), dropped) : [];
  if (view !== "article" && selection.roots.length > 1) notes.unshift({ text: "A dialog is open, and comes first." });
  return { blocks, notes };
}

const linksOnly =
  (notation: Notation): Notation =>
  (control) =>
    control.kind === "link" ? notation(control) : escapeText(textOf(control.branch) || control.label);

const isTinyAnchor = (control: Control): boolean => control.isInPage && control.label.length < 4;

const isTellingFooter = (branch: Branch): boolean =>
  branch.textLength >= LEAST_FOOTER_LENGTH &&
  isSiteFooter(branch) &&
  (branch.textLength > MAX_NOTICE_LENGTH || !/©|copyright/i.test(textOf(branch)));

function leftOutNotes(controls: Control[], dropped: ReadonlySet<Branch>): Note[] {
  if (controls.length === 0) return [...dropped].some(isTellingFooter) ? [{ text: `Left out the footer. See view "full".` }] : [];
  const links = controls.filter(({ kind }) => kind === "link").length;
  const counts = [links && countOf(links, "link"), controls.length > links && countOf(controls.length - links, "field")].filter(Boolean);
  return [{ text: `Left out ${counts.join(" and ")} in menus and banners. See view "full".` }];
}

function addByline(blocks: Block[], { document }: Outline): void {
  const { author, date } = bylineOf(document);
  const opening = blocks
    .slice(0, 5)
    .map(({ text }) => text.slice(0, 200))
    .join(" ");
  const facts = [author && !opening.includes(author) && `By ${author}`, !opening.includes(date) && date].filter(Boolean);
  if (facts.length > 0 && blocks.length > 0)
    blocks.splice(blocks[0].headingLevel ? 1 : 0, 0, { text: escapeLineStarts(escapeText(facts.join(", "))) });
}
