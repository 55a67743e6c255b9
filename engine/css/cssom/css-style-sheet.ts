import type { Element } from "../../dom/element.ts";
import { currentWindow } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PagePromise } from "../../webidl/page-promise.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { Sheet } from "../sheets/sheet.ts";
import { CSSRuleList } from "./css-rule.ts";
import { MediaList } from "./media-list.ts";

const faces = new WeakMap<Sheet, CSSStyleSheet>();

export function faceOfSheet(sheet: Sheet): CSSStyleSheet {
  if (!faces.has(sheet)) faces.set(sheet, new CSSStyleSheet(sheet));
  return faces.get(sheet)!;
}

// https://drafts.csswg.org/cssom/#the-stylesheet-interface
export abstract class StyleSheet extends PlatformObject {
  readonly type = "text/css";
  readonly sheetData: Sheet;
  readonly media: MediaList;

  constructor(sheet: Sheet) {
    super();
    this.sheetData = sheet;
    this.media = new MediaList(
      () => sheet.media,
      (media) => Object.assign(sheet, { media }).changed(),
    );
  }

  get href(): string | null {
    return this.sheetData.location;
  }

  get ownerNode(): Element | null {
    return this.sheetData.owner;
  }

  get parentStyleSheet(): CSSStyleSheet | null {
    return this.sheetData.parent && faceOfSheet(this.sheetData.parent);
  }

  get title(): string | null {
    return this.ownerNode?.attr("title") || null;
  }

  get disabled(): boolean {
    return this.sheetData.disabled;
  }

  set disabled(disabled: boolean) {
    Object.assign(this.sheetData, { disabled }).changed();
  }
}

// https://drafts.csswg.org/cssom/#the-cssstylesheet-interface
export class CSSStyleSheet extends StyleSheet {
  isConstructed = false;
  private readonly ruleList: CSSRuleList = new CSSRuleList(() => this.sheetData.ownContents.rules, this, null);

  static construct({ media, disabled }: { media?: MediaList | string | null; disabled?: boolean } = {}): CSSStyleSheet {
    const sheet = new Sheet(currentWindow().document, "");
    Object.assign(sheet, { media: (typeof media === "string" ? media : media?.mediaText) ?? "", disabled: disabled ?? false });
    return Object.assign(faceOfSheet(sheet), { isConstructed: true });
  }

  get cssRules(): CSSRuleList {
    if (!this.sheetData.isOriginClean) throw new DOMException("The rules of a sheet from another origin cannot be read.", "SecurityError");
    return this.ruleList;
  }

  get rules(): CSSRuleList {
    return this.cssRules;
  }

  importedSheet(prelude: string): CSSStyleSheet | null {
    const sheet = this.sheetData.imports.get(prelude);
    return sheet ? faceOfSheet(sheet) : null;
  }

  insertRule(text: string, index: number): number {
    return this.cssRules.insert(text, index);
  }

  deleteRule(index: number): void {
    this.cssRules.removeAt(index);
  }

  addRule(selector: string, block: string, index = this.cssRules.length): number {
    this.insertRule(`${selector} { ${block} }`, index);
    return -1;
  }

  removeRule(index: number): void {
    this.deleteRule(index);
  }

  replace(text: string): PagePromise<CSSStyleSheet> {
    this.replaceSync(text);
    return PagePromise.resolved(this);
  }

  replaceSync(text: string): void {
    if (!this.isConstructed) throw new DOMException("Only a constructed sheet can be replaced.", "NotAllowedError");
    this.sheetData.replace(text);
  }
}
