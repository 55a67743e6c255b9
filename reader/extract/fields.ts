// Picks values out of a page by CSS selectors.
import { filteredSearch } from "../../engine/css/selectors/query.ts";
import type { Element } from "../../engine/dom/element.ts";
import { isElement } from "../../engine/dom/node-types.ts";
import type { Node } from "../../engine/dom/node.ts";
import { descendantText } from "../../engine/dom/tree.ts";
import type { Note } from "../../base/notes.ts";
import { LecternError } from "../../base/errors.ts";
import { DOMException } from "../../engine/webidl/dom-exception.ts";
import { isToggle } from "../tree/control.ts";
import { isPassword } from "../controls/passwords.ts";
import { typedText, valueOf } from "../controls/state.ts";
import { textOf, visit, type Branch } from "../tree/branch.ts";
import type { Outline } from "../outline/outline.ts";
import type { Redaction } from "../outline/redaction.ts";
import { oneLine } from "../text/words.ts";

export interface FieldRule {
  name: string;
  /** Empty for the element of the enclosing record. */
  selector: string;
  attribute?: string;
  /** Every match, and not only the first. */
  list: boolean;
  fields?: FieldRule[];
}

const MAX_CHARACTERS = 5_000_000;
const ADDRESS_ATTRIBUTES = /^(href|src|action|poster|cite)$/;
/** Never drawn, but what they hold is meant for programs. */
const FOR_PROGRAMS = /^(title|script|option)$/;

export class FieldReader {
  private readonly branches = new Map<Element, Branch>();
  private readonly outline: Outline;
  private readonly matched = new Set<FieldRule>();
  private readonly redaction: Redaction;
  private readonly searches = new Map<FieldRule, (scope: Node) => Element[]>();
  private characters = 0;

  constructor(outline: Outline, redaction: Redaction) {
    this.outline = outline;
    this.redaction = redaction;
    visit(outline.root, (branch) => void (branch.tag && this.branches.set(branch.element, branch)));
  }

  read(rules: FieldRule[]): { data: Record<string, unknown>; notes: Note[] } {
    const all = flatten(rules);
    // A faulty selector is an error even in a record that the page turns out not to have.
    for (const rule of all) this.searches.set(rule, this.searchFor(rule));
    const data = this.record(this.outline.document, rules);
    const unmatched = all.filter((rule) => !this.matched.has(rule)).map(({ name }) => name);
    return {
      data,
      notes: unmatched.length > 0 ? [{ text: "Some fields match nothing that the page shows.", quoted: unmatched.join(", ") }] : [],
    };
  }

  /** Selectors see attributes as an answer would show them, so no guess at a secret matches. */
  private searchFor({ name, selector }: FieldRule): (scope: Node) => Element[] {
    if (selector === "") return (scope) => (isElement(scope) ? [scope] : []);
    try {
      return filteredSearch(this.outline.document, selector.replace(/^(?=[>+~])/, ":scope "), (...attribute) => this.shown(...attribute));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      throw new LecternError("bad_argument", "A field's selector is not valid CSS. Mend it, and call again.", `${name}: ${selector}`);
    }
  }

  private shown(element: Element, name: string, value: string): string {
    const isField = /^(input|textarea)$/.test(element.localName);
    const isFieldValue = isField && (/^value$/i.test(name) || (/^(data-|aria-value|title$)/i.test(name) && value === typedText(element)));
    if (isFieldValue && this.isPassword(element)) return "";
    return (isFieldValue && this.redaction.maskOf(element)) || this.redaction.texts([value])[0];
  }

  private isPassword(element: Element): boolean {
    return /^(input|textarea)$/.test(element.localName) && isPassword(element);
  }

  private attributeOf(element: Element, name: string): string {
    const value = element.getAttribute(name)!;
    return this.shown(element, name, (ADDRESS_ATTRIBUTES.test(name) && element.nodeDocument.parseUrl(value)?.href) || value);
  }

  private record(scope: Node, rules: FieldRule[]): Record<string, unknown> {
    return Object.fromEntries(rules.map((rule) => [rule.name, this.field(scope, rule)]));
  }

  private field(scope: Node, rule: FieldRule): unknown {
    const found = this.searches.get(rule)!(scope).filter((element) => this.serves(element, rule));
    if (found.length > 0) this.matched.add(rule);
    const values = found.slice(0, rule.list ? undefined : 1).map((element) => this.value(element, rule));
    return rule.list ? values : (values[0] ?? null);
  }

  /** Text that the page hides is no more given here than in a view. */
  private serves(element: Element, { attribute }: FieldRule): boolean {
    if (attribute) return element.hasAttribute(attribute) && !(/^value$/i.test(attribute) && this.isPassword(element));
    return this.branches.has(element) || FOR_PROGRAMS.test(element.localName) || element.localName === "meta";
  }

  private value(element: Element, { attribute, fields }: FieldRule): unknown {
    const text = fields ? "" : attribute ? this.attributeOf(element, attribute) : this.textOf(element);
    this.characters += text.length + 20;
    if (this.characters > MAX_CHARACTERS) throw new LecternError("too_large", "The fields come to over 5 MB. Use narrower selectors.");
    return fields ? this.record(element, fields) : text;
  }

  private textOf(element: Element): string {
    const branch = this.branches.get(element);
    if (!branch) return oneLine(element.attr("content") ?? descendantText(element));
    const { control } = branch;
    return control && control.kind !== "link" && control.kind !== "button" && (!isToggle(control.kind) || branch.textLength === 0)
      ? valueOf(control)
      : textOf(branch);
  }
}

const flatten = (rules: FieldRule[]): FieldRule[] => rules.flatMap((rule) => [rule, ...flatten(rule.fields ?? [])]);
