// https://drafts.csswg.org/cssom/#extensions-to-the-document-or-shadow-root-interface, and those to elements and windows.
import { Element } from "../../dom/element.ts";
import { Node } from "../../dom/node.ts";
import { Window } from "../../html/window/window.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { inlineStyleOf, setInlineStyle } from "../cascade/inline-style.ts";
import { sheetsOf, treeSheetsChanged } from "../sheets/tree-sheets.ts";
import { CSSStyleProperties } from "./css-style-declaration.ts";
import { faceOfSheet, type CSSStyleSheet } from "./css-style-sheet.ts";
import { MediaQueryList } from "./media-query-list.ts";
import { resolvedValuesOf } from "./resolved-values.ts";

// https://drafts.csswg.org/cssom/#the-stylesheetlist-interface
export class StyleSheetList extends PlatformObject {
  private readonly root: Node;

  constructor(root: Node) {
    super();
    this.root = root;
  }

  get length(): number {
    return sheetsOf(this.root).owned.length;
  }

  item(index: number): CSSStyleSheet | null {
    const sheet = sheetsOf(this.root).owned[index];
    return sheet ? faceOfSheet(sheet) : null;
  }
}

export abstract class TreeSheetsPartial extends Node {
  declare private sheetList: StyleSheetList | undefined;

  get styleSheets(): StyleSheetList {
    return (this.sheetList ??= new StyleSheetList(this));
  }

  get adoptedStyleSheets(): CSSStyleSheet[] {
    return sheetsOf(this).adopted.map(faceOfSheet);
  }

  set adoptedStyleSheets(sheets: CSSStyleSheet[]) {
    if (!sheets.every((sheet) => sheet.isConstructed)) throw new DOMException("Only constructed sheets can be adopted.", "NotAllowedError");
    sheetsOf(this).adopted = sheets.map((sheet) => sheet.sheetData);
    treeSheetsChanged(this);
  }
}

export class InlineStylePartial extends Element {
  declare private inlineDeclarations: CSSStyleProperties | undefined;

  get style(): CSSStyleProperties {
    return (this.inlineDeclarations ??= new CSSStyleProperties({
      block: () => inlineStyleOf(this),
      changed: (block) => setInlineStyle(this, block),
    }));
  }
}

export class WindowStylePartial extends Window {
  getComputedStyle(element: Element, pseudoElement?: string | null): CSSStyleProperties {
    return new CSSStyleProperties(resolvedValuesOf(element, pseudoElement?.match(/^::?(.+)/)?.[1].toLowerCase() ?? null));
  }

  matchMedia(query: string): MediaQueryList {
    return new MediaQueryList(this.document, query);
  }
}
