import { styleOf } from "../../engine/css/cascade/element-style.ts";
import type { Document } from "../../engine/dom/document.ts";
import type { Control } from "../tree/control.ts";
import { labelControls } from "../controls/labels.ts";
import { markPasswords } from "../controls/passwords.ts";
import { findRows } from "../controls/rows.ts";
import { Branch, visit } from "../tree/branch.ts";
import { markFootnotes } from "./footnotes.ts";
import { NO_REDACTION, redact } from "./redaction.ts";
import { dropRepeatedAlts, dropRepeatedLinks } from "./repeats.ts";
import { Walk } from "./walk.ts";

/** A page as it is drawn at one moment. */
export class Outline {
  readonly document: Document;
  readonly root: Branch;
  /** In reading order. */
  readonly controls: readonly Control[];
  /** The page's own document, then those of its frames. */
  readonly documents: readonly Document[];
  private readonly versions: readonly number[];

  constructor(document: Document, redaction = NO_REDACTION) {
    const walk = new Walk();
    this.document = document;
    this.root = walk.run(document) ?? new Branch(styleOf(document.createHtmlElement("html")), "html", "", "block", null);
    this.documents = walk.documents;
    this.versions = walk.documents.map((each) => each.contentVersion);

    if (!redaction.isEmpty) redact(this.root, redaction);
    markFootnotes(this.root, controlsIn(this.root));
    dropRepeatedLinks(controlsIn(this.root));
    dropRepeatedAlts(this.root);
    this.controls = controlsIn(this.root);
    labelControls(this.controls, this.root);
    markPasswords(this.controls);
    findRows(this.controls);
  }

  /** A frame that has gone to another document leaves its old one unchanged, but without a window. */
  get isCurrent(): boolean {
    return this.documents.every((each, at) => each.contentVersion === this.versions[at] && (at === 0 || each.defaultView !== null));
  }
}

function controlsIn(root: Branch): Control[] {
  const controls: Control[] = [];
  visit(root, (branch) => {
    if (branch.control) controls.push(branch.control);
    return branch.controlCount > 0;
  });
  return controls;
}
