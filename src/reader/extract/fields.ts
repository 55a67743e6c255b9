// Picks values out of a page by CSS selectors.
import { selectAll } from "../../engine/css/selectors/query.ts";
import type { Element } from "../../engine/dom/element.ts";
import { isElement, isHtml } from "../../engine/dom/node-types.ts";
import type { Node } from "../../engine/dom/node.ts";
import { descendantText } from "../../engine/dom/tree.ts";
import type { Note } from "../../engine/embedder.ts";
import { LecternError } from "../../engine/errors.ts";
import { DOMException } from "../../engine/webidl/dom-exception.ts";
import { isToggle } from "../controls/control.ts";
import { valueOf } from "../controls/state.ts";
import { textOf, visit, type Box } from "../outline/box.ts";
import type { Outline } from "../outline/outline.ts";
import { oneLine } from "../text.ts";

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
  private readonly boxes = new Map<Element, Box>();
  private readonly outline: Outline;
  private readonly matched = new Set<FieldRule>();
  private characters = 0;

  constructor(outline: Outline) {
    this.outline = outline;
    visit(outline.root, (box) => void (box.tag && this.boxes.set(box.element, box)));
  }

  read(rules: FieldRule[]): { data: Record<string, unknown>; notes: Note[] } {
    const all = flatten(rules);
    // A faulty selector is an error even in a record that the page turns out not to have.
    for (const rule of all) select(this.outline.document.createDocumentFragment(), rule);
    const data = this.record(this.outline.document, rules);
    const unmatched = all.filter((rule) => !this.matched.has(rule)).map(({ name }) => name);
    return {
      data,
      notes: unmatched.length > 0 ? [{ text: "Some fields match nothing that the page shows.", quoted: unmatched.join(", ") }] : [],
    };
  }

  private record(scope: Node, rules: FieldRule[]): Record<string, unknown> {
    return Object.fromEntries(rules.map((rule) => [rule.name, this.field(scope, rule)]));
  }

  private field(scope: Node, rule: FieldRule): unknown {
    const found = select(scope, rule).filter((element) => this.serves(element, rule));
    if (found.length > 0) this.matched.add(rule);
    const values = found.slice(0, rule.list ? undefined : 1).map((element) => this.value(element, rule));
    return rule.list ? values : (values[0] ?? null);
  }

  /** Text that the page hides is no more given here than in a view. */
  private serves(element: Element, { attribute }: FieldRule): boolean {
    if (attribute)
      return element.hasAttribute(attribute) && !(isHtml(element, "input") && element.type === "password" && /^value$/i.test(attribute));
    return this.boxes.has(element) || FOR_PROGRAMS.test(element.localName) || element.localName === "meta";
  }

  private value(element: Element, { attribute, fields }: FieldRule): unknown {
    const text = fields ? "" : attribute ? attributeOf(element, attribute) : this.textOf(element);
    this.characters += text.length + 20;
    if (this.characters > MAX_CHARACTERS) throw new LecternError("too_large", "The fields come to over 5 MB. Use narrower selectors.");
    return fields ? this.record(element, fields) : text;
  }

  private textOf(element: Element): string {
    const box = this.boxes.get(element);
    if (!box) return oneLine(element.attr("content") ?? descendantText(element));
    const { control } = box;
    return control && control.kind !== "link" && control.kind !== "button" && (!isToggle(control.kind) || box.textLength === 0)
      ? valueOf(control)
      : textOf(box);
  }
}

const flatten = (rules: FieldRule[]): FieldRule[] => rules.flatMap((rule) => [rule, ...flatten(rule.fields ?? [])]);

function select(scope: Node, { name, selector }: FieldRule): Element[] {
  if (selector === "") return isElement(scope) ? [scope] : [];
  try {
    return selectAll(scope, selector.replace(/^(?=[>+~])/, ":scope "));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new LecternError("bad_argument", "A field's selector is not valid CSS. Mend it, and call again.", `${name}: ${selector}`);
  }
}

function attributeOf(element: Element, name: string): string {
  const value = element.getAttribute(name)!;
  return (ADDRESS_ATTRIBUTES.test(name) && element.nodeDocument.parseUrl(value)?.href) || value;
}
