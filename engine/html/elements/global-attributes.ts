// https://html.spec.whatwg.org/multipage/dom.html#global-attributes
import type { Element } from "../../dom/element.ts";
import { isHtml, isHtmlElement } from "../../dom/node-types.ts";
import { findAncestor } from "../../dom/tree.ts";
import { asciiLowercase } from "../../../base/strings.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { dirAttributeOf } from "../directionality.ts";
import { contentEditableState, isEditable } from "../editing/editable.ts";
import { inheritedKeyword, keywordOf } from "../keywords.ts";
import { popoverType } from "../popovers/popover.ts";
import { HTMLElement } from "./html-element.ts";

const TRUTHS = ["", "true", "false"];
const ENTER_KEY_HINTS = ["enter", "done", "go", "next", "previous", "search", "send"];
const INPUT_MODES = ["none", "text", "tel", "url", "email", "numeric", "decimal", "search"];
const CAPITALIZATIONS = ["off", "none", "on", "sentences", "words", "characters"];

export class GlobalAttributesPartial extends HTMLElement {
  get dir(): string {
    return dirAttributeOf(this);
  }

  set dir(value: string) {
    this.setAttr("dir", value);
  }

  get hidden(): string | boolean {
    return keywordOf(this, "hidden", ["until-found"], null) ?? this.hasAttr("hidden");
  }

  set hidden(value: string | number | boolean | null) {
    if (typeof value === "string" && asciiLowercase(value) === "until-found") this.setAttr("hidden", "until-found");
    else this.setAttr("hidden", value ? "" : null);
  }

  get translate(): boolean {
    return inheritedKeyword(this, "translate", ["", "yes", "no"]) !== "no";
  }

  set translate(value: boolean) {
    this.setAttr("translate", value ? "yes" : "no");
  }

  get spellcheck(): boolean {
    return inheritedKeyword(this, "spellcheck", TRUTHS) !== "false";
  }

  set spellcheck(value: boolean) {
    this.setAttr("spellcheck", String(value));
  }

  get writingSuggestions(): string {
    return inheritedKeyword(this, "writingsuggestions", TRUTHS) || "true";
  }

  get draggable(): boolean {
    return isDraggable(this);
  }

  set draggable(value: boolean) {
    this.setAttr("draggable", String(value));
  }

  get autocapitalize(): string {
    const form = findAncestor(this, (element) => isHtml(element, "form"));
    const source = !this.attr("autocapitalize") && this.formControl && isHtmlElement(form) ? form : this;
    const keyword = keywordOf(source, "autocapitalize", ["", ...CAPITALIZATIONS], "", "sentences");
    return keyword === "off" ? "none" : keyword === "on" ? "sentences" : keyword;
  }

  get autocorrect(): boolean {
    return keywordOf(this, "autocorrect", ["off"], "on") === "on";
  }

  set autocorrect(value: boolean) {
    this.setAttr("autocorrect", value ? "on" : "off");
  }

  get enterKeyHint(): string {
    return keywordOf(this, "enterkeyhint", ENTER_KEY_HINTS, "");
  }

  set enterKeyHint(value: string) {
    this.setAttr("enterkeyhint", value);
  }

  get inputMode(): string {
    return keywordOf(this, "inputmode", INPUT_MODES, "");
  }

  set inputMode(value: string) {
    this.setAttr("inputmode", value);
  }

  get contentEditable(): string {
    return contentEditableState(this);
  }

  set contentEditable(value: string) {
    const keyword = asciiLowercase(value);
    if (!["true", "false", "plaintext-only", "inherit"].includes(keyword)) {
      throw new DOMException(`'${value}' is not one of true, false, plaintext-only and inherit.`, "SyntaxError");
    }
    this.setAttr("contenteditable", keyword === "inherit" ? null : keyword);
  }

  get isContentEditable(): boolean {
    return isEditable(this);
  }

  get popover(): string | null {
    return popoverType(this);
  }

  set popover(value: string | null) {
    this.setAttr("popover", value);
  }

  /** No key is ever assigned. */
  get accessKeyLabel(): string {
    return "";
  }
}

export function isDraggable(element: Element): boolean {
  const byDefault = isHtml(element, "img") || (isHtml(element, "a") && element.hasAttr("href"));
  return isHtmlElement(element) && keywordOf(element, "draggable", ["true", "false"], String(byDefault)) === "true";
}
