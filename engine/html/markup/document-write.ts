// https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#opening-the-input-stream
import { Document } from "../../dom/document.ts";
import type { EventTarget } from "../../dom/events/event-target.ts";
import { replaceAll } from "../../dom/mutation.ts";
import type { Node } from "../../dom/node.ts";
import { shadowIncludingFollowing } from "../../dom/tree.ts";
import { withoutFragment } from "../../url/href.ts";
import { calling } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { DocumentParser } from "../parser/document-parser.ts";
import { setReadyState } from "../parser/the-end.ts";
import { scriptsOf } from "../scripting/document-scripts.ts";
import { LoadState } from "../window/load-state.ts";

export class DocumentWritePartial extends Document {
  open(): Document {
    ensureWritable(this);
    if (!this.parser?.isRunningScript) openForWriting(this);
    return this;
  }

  close(): void {
    ensureWritable(this);
    this.parser?.close();
  }

  write(...texts: string[]): void {
    ensureWritable(this);
    if (!this.parser?.hasInsertionPoint) {
      // A late external script would wipe the page, and so would a callback that runs while the parser is at work.
      if (scriptsOf(this).externalDepth > 0 || this.parser) return;
      openForWriting(this);
    }
    this.parser!.write(texts.join(""));
  }

  writeln(...texts: string[]): void {
    this.write(...texts, "\n");
  }
}

function ensureWritable(document: Document): void {
  if (!document.isHtmlDocument || document.parser?.isConstructingElement) {
    throw new DOMException("This document cannot be written to now.", "InvalidStateError");
  }
}

function openForWriting(document: Document): void {
  const window = document.defaultView;
  document.parser?.abort();
  for (let node: Node | null = document; node; node = shadowIncludingFollowing(node, document)) eraseListeners(node);
  replaceAll(null, document);
  if (window) {
    eraseListeners(window);
    window.navigable.stopLoading();
    window.navigable.isInitial = false;
    window.loadState = new LoadState(window);
    const writer = calling.incumbent;
    if (writer && writer !== window) window.navigable.updateUrl(withoutFragment(writer.ownUrl), null, true);
  }
  document.quirksMode = "no-quirks";
  document.parser = new DocumentParser(document);
  setReadyState(document, "loading");
}

function eraseListeners(target: EventTarget): void {
  for (const [type, listeners] of target.listeners ?? []) for (const listener of listeners) target.dropListener(type, listener);
  target.eventHandlers?.clear();
}
