// https://html.spec.whatwg.org/multipage/semantics.html#update-a-style-block
import { fireEvent } from "../../dom/events/dispatch.ts";
import { childText } from "../../dom/tree.ts";
import { nonceOf } from "../../security/enforcer.ts";
import { loadImports, mayImport } from "../sheets/loading.ts";
import { Sheet } from "../sheets/sheet.ts";
import type { SheetOwner } from "../sheets/tree-sheets.ts";
import { isInPreferredSet } from "./sheet-sets.ts";
import { SheetSlot } from "./sheet-slot.ts";

/** What the `style` elements of HTML and SVG share. */
export class StyleBlock extends SheetSlot {
  /** While the parser is adding text, there is no sheet to make yet. */
  isBeingParsed = false;
  private readonly element: SheetOwner;

  constructor(element: SheetOwner) {
    super(element);
    this.element = element;
  }

  finishedParsing(): void {
    this.isBeingParsed = false;
    const imports = this.update();
    if (imports) this.element.nodeDocument.defaultView?.blockScriptsUntil(imports);
  }

  attributeChanged(name: string): void {
    if (name === "media") this.mediaChanged();
    else if (name === "type") void this.update();
  }

  /** Gives a promise if imports are still to come. */
  update(): Promise<void> | undefined {
    const { element } = this;
    if (this.isBeingParsed) return;
    if (!element.isConnected || !/^(text\/css)?$/i.test(element.attr("type") ?? "")) return void this.put(null);
    const text = childText(element);
    if (!this.isAllowed(text)) return this.refuse();
    const sheet = new Sheet(element.nodeDocument, text);
    sheet.disabled = !isInPreferredSet(element, false);
    this.put(sheet);
    if (mayImport(text)) return loadImports(sheet).then(() => this.announce(sheet));
    this.announce(sheet);
  }

  private isAllowed(text: string): boolean {
    const { element } = this;
    return element.nodeDocument.defaultView?.enforcer.allowsInline("style-src-elem", text, element, { nonce: nonceOf(element) }) ?? true;
  }

  private refuse(): undefined {
    const { element } = this;
    this.put(null);
    element.nodeDocument.scope!.queueTask(() => void fireEvent(element, "error"));
  }

  private announce(sheet: Sheet): void {
    const { element } = this;
    if (element.nodeDocument.scriptingEnabled)
      element.nodeDocument.scope?.queueTask(() => void (this.sheet === sheet && fireEvent(element, "load")));
  }
}
