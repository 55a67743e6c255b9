// Picks values out of a page by CSS selectors.
import { LecternError } from "../../base/errors.ts";
import type { Note } from "../../base/notes.ts";
import { isPassword } from "../controls/passwords.ts";
import { valueOf } from "../controls/state.ts";
import type { Outline } from "../outline/outline.ts";
import type { Redaction } from "../outline/redaction.ts";
import type { NodeId, PageNode } from "../page/page-node.ts";
import { descendantText } from "../page/tree.ts";
import { oneLine } from "../text/words.ts";
import { findBranch, textOf, visit, type Branch } from "../tree/branch.ts";
import { isToggle } from "../tree/control.ts";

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

/** What selectors are to see in place of an attribute's value. */
export type AttributeMask = (node: PageNode, name: string, value: string) => string;

/** Searches under an element, or with null the whole document. */
export type Search = (scope: NodeId | null) => Promise<PageNode[]>;

/** Gives null for a selector that is not valid. */
export type Query = (selector: string, mask: AttributeMask) => Promise<Search | null>;

export class FieldReader {
  private readonly branches = new Map<NodeId, Branch>();
  private readonly matched = new Set<FieldRule>();
  private readonly redaction: Redaction;
  private readonly query: Query;
  private readonly searches = new Map<FieldRule, Search>();
  /** Of the first frame that shows text. */
  private readonly framedAddress: string | undefined;
  private characters = 0;

  constructor(outline: Outline, redaction: Redaction, query: Query) {
    this.redaction = redaction;
    this.query = query;
    this.framedAddress = findBranch(outline.root, ({ node, textLength }) => textLength > 0 && node.frame !== null)?.node.frame!.url;
    visit(outline.root, (branch) => void (branch.tag && this.branches.set(branch.node.id, branch)));
  }

  async read(rules: FieldRule[]): Promise<{ data: Record<string, unknown>; notes: Note[] }> {
    const all = flatten(rules);
    // A faulty selector is an error even in a record that the page turns out not to have.
    for (const rule of all) if (rule.selector) this.searches.set(rule, await this.searchFor(rule));
    const data = await this.record(null, rules);
    const unmatched = all.filter((rule) => !this.matched.has(rule)).map(({ name }) => name);
    const notes: Note[] =
      unmatched.length > 0 ? [{ text: "Some fields match nothing that the page shows.", quoted: unmatched.join(", ") }] : [];
    if (this.framedAddress !== undefined) {
      notes.push({
        text: "The page has text in a frame, which selectors do not reach. Extract from its address.",
        quoted: this.framedAddress,
      });
    }
    return { data, notes };
  }

  /** Selectors see attributes as an answer would show them, so no guess at a secret matches. */
  private async searchFor({ name, selector }: FieldRule): Promise<Search> {
    const search = await this.query(selector.replace(/^(?=[>+~])/, ":scope "), (...attribute) => this.shown(...attribute));
    if (search) return search;
    throw new LecternError("bad_argument", "A field's selector is not valid CSS. Mend it, and call again.", `${name}: ${selector}`);
  }

  private shown(node: PageNode, name: string, value: string): string {
    const isField = node.name === "input" || node.name === "textarea";
    const isFieldValue = isField && (/^value$/i.test(name) || (/^(data-|aria-value|title$)/i.test(name) && value === node.value));
    if (isFieldValue && this.isPassword(node)) return "";
    return (isFieldValue && this.redaction.maskOf(node)) || this.redaction.texts([value])[0];
  }

  private isPassword(node: PageNode): boolean {
    return (node.name === "input" || node.name === "textarea") && isPassword(node, this.redaction.passwords);
  }

  private async record(scope: PageNode | null, rules: FieldRule[]): Promise<Record<string, unknown>> {
    const entries = [];
    for (const rule of rules) entries.push([rule.name, await this.field(scope, rule)]);
    return Object.fromEntries(entries);
  }

  private async field(scope: PageNode | null, rule: FieldRule): Promise<unknown> {
    const matches = (await this.searches.get(rule)?.(scope && scope.id)) ?? (scope ? [scope] : []);
    const found = matches.filter((node) => this.serves(node, rule));
    if (found.length > 0) this.matched.add(rule);
    const values = [];
    for (const node of found.slice(0, rule.list ? undefined : 1)) values.push(await this.value(node, rule));
    return rule.list ? values : (values[0] ?? null);
  }

  /** Text that the page hides is no more given here than in a view. */
  private serves(node: PageNode, { attribute }: FieldRule): boolean {
    if (attribute) return attributeOf(node, attribute) !== null && !(/^value$/i.test(attribute) && this.isPassword(node));
    return this.branches.has(node.id) || FOR_PROGRAMS.test(node.name) || node.name === "meta";
  }

  private value(node: PageNode, { attribute, fields }: FieldRule): unknown {
    const text = fields ? "" : attribute ? this.shown(node, attribute, attributeOf(node, attribute)!) : this.textOf(node);
    this.characters += text.length + 20;
    if (this.characters > MAX_CHARACTERS) throw new LecternError("too_large", "The fields come to over 5 MB. Use narrower selectors.");
    return fields ? this.record(node, fields) : text;
  }

  private textOf(node: PageNode): string {
    const branch = this.branches.get(node.id);
    if (!branch) return oneLine(node.attr("content") ?? descendantText(node));
    const { control } = branch;
    return control && control.kind !== "link" && control.kind !== "button" && (!isToggle(control.kind) || branch.textLength === 0)
      ? valueOf(control)
      : textOf(branch);
  }
}

function attributeOf(node: PageNode, name: string): string | null {
  const value = node.attr(name) ?? node.attr(name.toLowerCase());
  return (value !== null && ADDRESS_ATTRIBUTES.test(name) && node.document.resolve(value)?.href) || value;
}

const flatten = (rules: FieldRule[]): FieldRule[] => rules.flatMap((rule) => [rule, ...flatten(rule.fields ?? [])]);
