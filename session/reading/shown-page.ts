// One document of a tab, with all that the agent has been told of it.
import type { Note } from "../../base/notes.ts";
import { Numbering } from "../../reader/controls/numbering.ts";
import type { FileContent } from "../../reader/documents/common/content.ts";
import { foldedNotes } from "../../reader/folded.ts";
import { inlineNotation, numberedNotation } from "../../reader/markdown/notation.ts";
import { Outline } from "../../reader/outline/outline.ts";
import type { NodeId, PageDocument } from "../../reader/page/page-node.ts";
import { readOutline, type Reading, type WholeView } from "../../reader/reading.ts";
import { shortcomingsOf } from "../../reader/shortcomings.ts";
import type { Block } from "../../reader/text/block.ts";
import { cutIntoParts } from "../../reader/text/parts.ts";
import { countOf, oneLine } from "../../reader/text/words.ts";
import { type Branch, textOf } from "../../reader/tree/branch.ts";
import { changesBetween, changesInLaterParts } from "../../reader/views/changes.ts";
import { findSections } from "../../reader/views/find.ts";
import { revealedSince } from "../../reader/views/revealed.ts";
import type { Capture } from "../driver/page-driver.ts";
import { type Part, partOf } from "../requests/parts.ts";
import type { PageRequest, Presentation } from "../requests/tab-request.ts";
import { describeField } from "./field-details.ts";
import { lookUp } from "./lookup.ts";
import type { TabSecrets } from "./tab-secrets.ts";

export class ShownPage {
  readonly numbering = new Numbering();
  readonly file: FileContent | null;
  readonly secrets: TabSecrets;
  /** The latest one. */
  capture: Capture;
  /** The field that the latest action typed in and then left. Keys with no target go back to it. */
  leftField: NodeId | null = null;
  private lastOutline: Outline | null = null;
  private outlinedAtActivity = 0;
  /** What `changes` compares with. */
  private baseline: ({ view: WholeView } & Reading) | null = null;
  /** The latest reading. Its later parts come from here, so that all its parts show one state of the page. */
  private parts: { key: string; texts: string[] } | null = null;

  /** The page before the actions whose effect has not been read yet. */
  private beforeAction: Branch | null = null;
  /** Of the latest reading. They hold for a part of it too. */
  private shortcomings: Note[] = [];
  private revealed: { route: string; ids: ReadonlySet<NodeId> } = { route: "", ids: new Set() };

  constructor(capture: Capture, file: FileContent | null, secrets: TabSecrets) {
    this.capture = capture;
    this.file = file;
    this.secrets = secrets;
  }

  get id(): string {
    return this.capture.documentId;
  }

  /** The document that is read. */
  get content(): PageDocument {
    return this.file && "document" in this.file ? this.file.document : this.capture.document;
  }

  get title(): string {
    return (this.file && "title" in this.file && this.file.title) || oneLine(this.content.title);
  }

  /** The page as it was last captured. */
  get outline(): Outline {
    if (this.lastOutline?.document === this.content && this.lastOutline.isCurrent) return this.lastOutline;
    this.outlinedAtActivity = this.capture.activity;
    this.lastOutline = new Outline(this.content, this.secrets);
    this.numbering.forgetAbsent(this.lastOutline.controls);
    return this.lastOutline;
  }

  update(capture: Capture): this {
    this.capture = capture;
    return this;
  }

  part(request: PageRequest, numbersOf: string | undefined): Part & { parts?: string[] } {
    const { view, page, partSize, links, givesAllParts } = request.as;
    const { find, field } = request.kind === "read" ? request : {};
    if (field !== undefined) {
      const blocks = describeField(this.outline, this.numbering, lookUp(this, "field", field, numbersOf).control);
      return partOf(cutIntoParts(this.mask(blocks), partSize), page, []);
    }
    const key = JSON.stringify([view, find, partSize, links]);
    let notes: Note[] = [];
    if (page === 1 || this.parts?.key !== key) {
      const before = this.beforeAction ? this.baseline?.blocks : undefined;
      const reading = find === undefined ? this.read(request.as) : this.find(request.as, find);
      this.parts = { key, texts: cutIntoParts(reading.blocks, partSize) };
      notes = [...reading.notes, ...(before ? changesInLaterParts(before, reading.blocks, this.parts.texts) : [])];
    }
    const { texts } = this.parts;
    return { ...partOf(texts, page, notes), ...(givesAllParts && texts.length > 1 && { parts: texts }) };
  }

  beginAction(): void {
    this.parts = null;
    this.beforeAction ??= this.outline.root;
  }

  /** What is masked has changed. */
  forgetOutline(): void {
    this.lastOutline = null;
  }

  private mask(blocks: Block[]): Block[] {
    if (!this.secrets.isEmpty) this.secrets.texts(blocks.map(({ text }) => text)).forEach((text, at) => (blocks[at].text = text));
    return blocks;
  }

  private read({ view, links }: Presentation): Reading {
    const before = this.baseline;
    const wholeView = view === "changes" ? (before?.view ?? "main") : view;
    const reading = this.readWhole(wholeView, links);
    // Before anything is searched or cut, either of which could give a secret away in pieces.
    this.mask(reading.blocks);
    if (wholeView !== "article") this.baseline = { view: wholeView, ...reading };
    if (view !== "changes" || !before) return reading;
    const { blocks, removed } = changesBetween(before.blocks, reading.blocks);
    const known = new Set(before.notes.map(({ text }) => text));
    const notes = this.shortcomings.filter(({ text }) => !known.has(text));
    if (removed.length > 0) notes.push({ text: `Gone from the page: ${countOf(removed.length, "block")}.`, quoted: removed.join(" ") });
    else if (blocks.length === 0) notes.push({ text: "Nothing has changed since the last answer." });
    return { blocks, notes };
  }

  private find(as: Presentation, query: string): Reading {
    const blocks = findSections(this.read(as).blocks, query);
    const advice = as.view === "full" ? "Try other words." : 'Try other words, or view "full".';
    return { blocks, notes: [...(blocks.length > 0 ? [] : [{ text: `Nothing on the page matches. ${advice}` }]), ...this.shortcomings] };
  }

  /** A page that has gone to another address has changed as a whole, and its furniture with it. */
  private revealedIn({ root, document }: Outline): ReadonlySet<NodeId> {
    const route = document.url.replace(/\?[^#]*|#(?![/!]).*/g, "");
    const before = this.beforeAction;
    this.beforeAction = null;
    if (route !== this.revealed.route) this.revealed = { route, ids: new Set() };
    else if (before && before !== root) this.revealed.ids = revealedSince(before, root, this.revealed.ids);
    return this.revealed.ids;
  }

  private readWhole(view: WholeView, links: Presentation["links"]): Reading {
    if (this.file && "blocks" in this.file) return { blocks: this.file.blocks, notes: this.file.notes ?? [] };
    if (this.content.runsScripts && this.capture.activity !== this.outlinedAtActivity) this.lastOutline = null;
    const { outline } = this;
    const { blocks, notes } = readOutline(
      outline,
      this.file ? "full" : view,
      links === "inline" ? inlineNotation : numberedNotation(this.numbering),
      this.revealedIn(outline),
    );
    return {
      blocks,
      notes: [
        ...notes,
        ...(this.shortcomings = shortcomingsOf(outline)),
        ...(links === "inline" ? foldedNotes(outline.controls) : []),
        ...(this.file ? (this.file.notes ?? []) : this.capture.encodingNotes(() => textOf(outline.root))),
      ],
    };
  }
}
