// https://html.spec.whatwg.org/multipage/parsing.html#scripts-that-modify-the-page-as-it-is-being-parsed
import { normalizeNewlines } from "../../../base/strings.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { scriptsOf, type PendingScript } from "../scripting/document-scripts.ts";
import { prepareScript, type ScriptElement } from "../scripting/prepare-script.ts";
import { finishLoading } from "./the-end.ts";
import { TreeBuilder } from "./tree-builder.ts";

const SCRIPT_END = /<\/script(?:[\s/][^<>]*)?>/i;
const MAX_WRITE_DEPTH = 20;

/**
 * Parses a document whose scripts run. The input is fed in pieces that end where a script may, so that a script runs
 * between pieces, and what it writes is simply the next piece.
 */
export class DocumentParser {
  private readonly document: Document;
  private readonly builder: TreeBuilder;
  /** What is left to parse: the document's own text, then the text written by each script that is running. */
  private readonly inputs = [""];
  private endedScript: Element | null = null;
  private blockingScript: PendingScript | null = null;
  private isFeeding = false;
  /** False between `document.open()` and `document.close()`. */
  private hasAllInput = false;
  private isDone = false;

  constructor(document: Document) {
    this.document = document;
    this.builder = new TreeBuilder(document, {
      scripting: document.scriptingEnabled,
      declarativeShadowRoots: document.defaultView !== null,
    });
    this.builder.scriptHandler = (script) => (this.endedScript = script);
  }

  get isRunningScript(): boolean {
    return this.inputs.length > 1;
  }

  get hasInsertionPoint(): boolean {
    return !this.isFeeding && (this.isRunningScript || !this.hasAllInput);
  }

  get isConstructingElement(): boolean {
    return this.builder.isConstructing;
  }

  parse(html: string): void {
    this.hasAllInput = true;
    // Piece by piece, those without a carriage return would keep the whole text beside the others' copies.
    this.write(normalizeNewlines(html));
  }

  write(html: string): void {
    if (this.inputs.length > MAX_WRITE_DEPTH) return;
    this.inputs[this.inputs.length - 1] += html;
    this.pump();
  }

  /** `document.close()`. It means nothing to a parser that a script did not open. */
  close(): void {
    if (this.hasAllInput) return;
    this.hasAllInput = true;
    if (!this.isRunningScript && !this.isFeeding) this.pump();
  }

  abort(): void {
    this.isDone = true;
    if (this.document.parser === this) this.document.parser = null;
  }

  private pump(): void {
    const level = this.inputs.length - 1;
    while (this.inputs[level] && !this.blockingScript && !this.isDone) {
      const input = this.inputs[level];
      const end = SCRIPT_END.exec(input);
      const length = end ? end.index + end[0].length : input.length;
      this.inputs[level] = input.slice(length);
      this.feed(input.slice(0, length), false);
      this.runEndedScript();
    }
    if (level > 0 || this.isDone) return;
    if (this.blockingScript) this.awaitScript(this.blockingScript);
    else if (this.hasAllInput) this.finish();
  }

  private feed(chunk: string, isLast: boolean): void {
    this.isFeeding = true;
    try {
      this.builder.feed(chunk, isLast);
    } finally {
      this.isFeeding = false;
    }
  }

  private runEndedScript(): void {
    const script = this.endedScript as ScriptElement | null;
    if (!script || this.isDone) return;
    this.endedScript = null;
    this.document.scope?.agent.checkpoint();
    this.withInsertionPoint(() => {
      const blocking = prepareScript(script);
      if (blocking) this.blockingScript = blocking;
    });
  }

  private awaitScript(script: PendingScript): void {
    scriptsOf(this.document).whenRunnable(script, () => {
      if (this.isDone || this.blockingScript !== script) return;
      this.blockingScript = null;
      this.withInsertionPoint(script.execute);
      this.pump();
    });
  }

  private withInsertionPoint(work: () => void): void {
    this.inputs.push("");
    try {
      work();
    } finally {
      const unparsed = this.inputs.pop()!;
      this.inputs[this.inputs.length - 1] = unparsed + this.inputs.at(-1)!;
    }
  }

  private finish(): void {
    this.feed("", true);
    this.abort();
    if (this.document.defaultView) finishLoading(this.document.defaultView);
    else this.document.readyState = "complete";
  }
}
