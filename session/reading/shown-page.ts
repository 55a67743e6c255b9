// One document of a tab, with all that the agent has been told of it.
import { randomUUID } from "node:crypto";
import type { Document } from "../../engine/dom/document.ts";
import type { Note } from "../../base/notes.ts";
import { encodingDoubtOf } from "../../engine/encoding/doubt.ts";
import { titleOf } from "../../engine/html/document/title.ts";
import { Numbering } from "../../reader/controls/numbering.ts";
import type { FileContent } from "../../reader/documents/document.ts";
import type { Block } from "../../reader/text/block.ts";
import { inlineNotation, numberedNotation } from "../../reader/markdown/notation.ts";
import { textOf } from "../../reader/tree/branch.ts";
import { Outline } from "../../reader/outline/outline.ts";
import { cutIntoParts } from "../../reader/text/parts.ts";
import { readOutline, type Reading, type WholeView } from "../../reader/reading.ts";
import { shortcomingsOf } from "../../reader/shortcomings.ts";
import { countOf, oneLine } from "../../reader/text/words.ts";
import { changesBetween } from "../../reader/views/changes.ts";
import { findSections } from "../../reader/views/find.ts";
import { type Part, partOf } from "../requests/parts.ts";
import type { TabCommand } from "../requests/tab-request.ts";
import type { TabSecrets } from "./tab-secrets.ts";

export class ShownPage {
  readonly id = randomUUID();
  readonly numbering = new Numbering();
  /** The engine's document. It is empty where the response is a file. */
  readonly document: Document;
  readonly file: FileContent | null;
  readonly secrets: TabSecrets;
  private lastOutline: Outline | null = null;
  private outlinedAfterTasks = 0;
  /** What `changes` compares with. */
  private baseline: { view: WholeView; blocks: Block[] } | null = null;
  /** The latest reading. Its later parts come from here, so that all its parts show one state of the page. */
  private parts: { key: string; texts: string[] } | null = null;

  constructor(document: Document, file: FileContent | null, secrets: TabSecrets) {
    this.secrets = secrets;
    this.document = document;
    this.file = file;
  }

  /** The document that is read. */
  get content(): Document {
    return this.file && "document" in this.file ? this.file.document : this.document;
  }

  get title(): string {
    return (this.file && "title" in this.file && this.file.title) || oneLine(titleOf(this.content));
  }

  /** The page as it is drawn now. */
  get outline(): Outline {
    if (this.lastOutline?.isCurrent) return this.lastOutline;
    this.outlinedAfterTasks = this.taskCount;
    return (this.lastOutline = new Outline(this.content, this.secrets));
  }

  private get taskCount(): number {
    return this.document.scope?.page.taskCount ?? 0;
  }

  part(command: TabCommand): Part & { parts?: string[] } {
    const { action, view, page, partSize, links, givesAllParts } = command;
    const find = action.kind === "read" ? action.find : undefined;
    const key = JSON.stringify([view, find, partSize, links]);
    let notes: Note[] = [];
    if (page === 1 || this.parts?.key !== key) {
      const reading = find === undefined ? this.read(command) : this.find(command, find);
      this.parts = { key, texts: cutIntoParts(reading.blocks, partSize) };
      notes = reading.notes;
    }
    const { texts } = this.parts;
    return { ...partOf(texts, page, notes), ...(givesAllParts && texts.length > 1 && { parts: texts }) };
  }

  /** The page's parts are about to be out of date. */
  forgetParts(): void {
    this.parts = null;
  }

  /** What is masked has changed. */
  forgetOutline(): void {
    this.lastOutline = null;
  }

  mask(blocks: Block[]): Block[] {
    if (!this.secrets.isEmpty) this.secrets.texts(blocks.map(({ text }) => text)).forEach((text, at) => (blocks[at].text = text));
    return blocks;
  }

  private read({ view, links }: TabCommand): Reading {
    const before = this.baseline;
    const wholeView = view === "changes" ? (before?.view ?? "main") : view;
    const reading = this.readWhole(wholeView, links);
    // Before anything is searched or cut, either of which could give a secret away in pieces.
    this.mask(reading.blocks);
    if (wholeView !== "article") this.baseline = { view: wholeView, blocks: reading.blocks };
    if (view !== "changes" || !before) return reading;
    const { blocks, removed } = changesBetween(before.blocks, reading.blocks);
    if (removed.length > 0)
      return { blocks, notes: [{ text: `Gone from the page: ${countOf(removed.length, "block")}.`, quoted: removed.join(" ") }] };
    return { blocks, notes: blocks.length > 0 ? [] : [{ text: "Nothing has changed since the last answer." }] };
  }

  private find(command: TabCommand, query: string): Reading {
    const blocks = findSections(this.read(command).blocks, query);
    const advice = command.view === "full" ? "Try other words." : 'Try other words, or view "full".';
    return { blocks, notes: blocks.length > 0 ? [] : [{ text: `Nothing on the page matches. ${advice}` }] };
  }

  private readWhole(view: WholeView, links: TabCommand["links"]): Reading {
    if (this.file && "blocks" in this.file) return { blocks: this.file.blocks, notes: this.file.notes ?? [] };
    // A script can make an element clickable without changing the document.
    if (this.content.scriptingEnabled && this.taskCount !== this.outlinedAfterTasks) this.lastOutline = null;
    const { outline } = this;
    const { blocks, notes } = readOutline(
      outline,
      this.file ? "full" : view,
      links === "inline" ? inlineNotation : numberedNotation(this.numbering),
    );
    return { blocks, notes: [...notes, ...(this.file?.notes ?? []), ...shortcomingsOf(outline), ...encodingDoubtsIn(outline)] };
  }
}

function encodingDoubtsIn({ documents, root }: Outline): Note[] {
  const responses = documents.flatMap(({ defaultView }) => defaultView?.navigable.entry.document.response ?? []);
  return responses.flatMap((response) => encodingDoubtOf(response, true, () => textOf(root)) ?? []).slice(0, 1);
}
