// https://drafts.csswg.org/cssom/#css-style-sheets, as the cascade sees one. cssom/ has the faces that scripts see.
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { matchesMedia } from "../conditions/media.ts";
import { styledViewportOf } from "../observers/viewport-changes.ts";
import { contentsOf, type SheetContents } from "./contents.ts";
import { allSheetsChanged, treeSheetsChanged } from "./tree-sheets.ts";

export class Sheet {
  readonly document: Document;
  owner: Element | null = null;
  parent: Sheet | null = null;
  location: string | null = null;
  media = "";
  disabled = false;
  /** False for a sheet from another origin, whose rules scripts may not read. */
  isOriginClean = true;
  /** The loaded sheets, by the prelude of their `@import`. */
  readonly imports = new Map<string, Sheet>();
  private source: string | SheetContents;

  constructor(document: Document, text: string) {
    this.document = document;
    this.source = text;
  }

  get contents(): SheetContents {
    return typeof this.source === "string" ? (this.source = contentsOf(this.source)) : this.source;
  }

  /** The contents, for a script to read and change. */
  get ownContents(): SheetContents {
    return this.contents.isShared ? (this.source = this.contents.ownCopy()) : this.contents;
  }

  get applies(): boolean {
    return !this.disabled && (this.media === "" || matchesMedia(this.media, styledViewportOf(this.document)));
  }

  /** The same for two sheets only if they hold the same rules. */
  get fingerprint(): string {
    if (!this.applies) return "";
    return `${this.contents.id}(${Array.from(this.imports, ([prelude, sheet]) => `${prelude.length}:${prelude}${sheet.fingerprint}`).join()})`;
  }

  replace(text: string): void {
    this.source = text;
    this.changed();
  }

  rulesChanged(): void {
    this.contents.changed();
    this.changed();
  }

  changed(): void {
    if (this.parent) this.parent.changed();
    else if (this.owner) treeSheetsChanged(this.owner.treeRoot);
    else allSheetsChanged(this.document);
  }
}
