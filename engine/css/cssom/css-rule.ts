// https://drafts.csswg.org/cssom/#css-rules
// The kinds of rule are small, and lists of rules hold rules that hold lists, so they share a file.
import type { DeclarationBlock } from "../properties/declaration-block.ts";
import { charge } from "../../budget.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { parseSelectorList } from "../selectors/parse.ts";
import { parseImport } from "../sheets/contents.ts";
import { parseRules, type Rule } from "../sheets/rule.ts";
import { CSSStyleProperties } from "./css-style-declaration.ts";
import type { CSSStyleSheet } from "./css-style-sheet.ts";
import { MediaList } from "./media-list.ts";

const TYPE_CODES = new Map(
  Object.entries({ "": 1, import: 3, media: 4, "font-face": 5, page: 6, keyframes: 7, namespace: 10, supports: 12 }),
);

export class CSSRule extends PlatformObject {
  parentStyleSheet: CSSStyleSheet | null;
  parentRule: CSSRule | null;
  protected readonly rule: Rule;
  declare private declarationFace: CSSStyleProperties | undefined;
  declare private childList: CSSRuleList | undefined;

  constructor(rule: Rule, parentStyleSheet: CSSStyleSheet | null, parentRule: CSSRule | null) {
    super();
    this.rule = rule;
    this.parentStyleSheet = parentStyleSheet;
    this.parentRule = parentRule;
  }

  get type(): number {
    return TYPE_CODES.get(this.rule.keyword.replace("-webkit-", "")) ?? 0;
  }

  get cssText(): string {
    return serialize(this.rule, 0);
  }

  set cssText(_text: string) {}

  /** Call after a change to this rule or to anything in it. */
  edited(): void {
    for (let each: CSSRule | null = this; each; each = each.parentRule) each.rule.isEdited = true;
    this.parentStyleSheet?.sheetData.rulesChanged();
  }

  protected get declarations(): CSSStyleProperties {
    const changed = (block: DeclarationBlock): void => {
      this.rule.declarations = block;
      this.edited();
    };
    return (this.declarationFace ??= new CSSStyleProperties({ block: () => this.rule.declarations, changed }, this));
  }

  protected get childRules(): CSSRuleList {
    return (this.childList ??= new CSSRuleList(() => this.rule.children, this.parentStyleSheet, this));
  }

  protected setPrelude(text: string): void {
    this.rule.prelude = text.trim();
    this.edited();
  }
}

const MAX_SERIALIZED_DEPTH = 32;

function serialize(rule: Rule, depth: number): string {
  const head = [rule.keyword && `@${rule.keyword}`, rule.prelude].filter(Boolean).join(" ");
  if (rule.body === null) return `${head};`;
  // Descriptors are no properties, so such a block is given as it was written.
  if (/^(font-face|property|counter-style)$/.test(rule.keyword) || depth > MAX_SERIALIZED_DEPTH) return `${head} { ${rule.body.trim()} }`;
  const lines = [rule.declarations.toString(), ...rule.children.map((child) => serialize(child, depth + 1))].filter(Boolean);
  return rule.children.length > 0 ? `${head} {\n  ${lines.join("\n  ")}\n}` : [head, "{", ...lines, "}"].join(" ");
}

export class CSSGroupingRule extends CSSRule {
  get cssRules(): CSSRuleList {
    return this.childRules;
  }

  insertRule(text: string, index: number): number {
    return this.childRules.insert(text, index);
  }

  deleteRule(index: number): void {
    this.childRules.removeAt(index);
  }
}

export class CSSStyleRule extends CSSGroupingRule {
  get selectorText(): string {
    return this.rule.prelude.replace(/\s*,\s*(?![^[]*\])/g, ", ");
  }

  set selectorText(text: string) {
    if (parseSelectorList(text)) this.setPrelude(text);
  }

  get style(): CSSStyleProperties {
    return this.declarations;
  }
}

export class CSSConditionRule extends CSSGroupingRule {
  get conditionText(): string {
    return this.rule.prelude;
  }
}

export class CSSMediaRule extends CSSConditionRule {
  readonly media: MediaList = new MediaList(() => this.rule.prelude, this.setPrelude.bind(this));
}

export class CSSSupportsRule extends CSSConditionRule {}

export class CSSContainerRule extends CSSConditionRule {}

export class CSSLayerBlockRule extends CSSGroupingRule {
  get name(): string {
    return this.rule.prelude;
  }
}

export class CSSImportRule extends CSSRule {
  readonly media: MediaList = new MediaList(
    () => parseImport(this.rule.prelude).media,
    () => {},
  );

  get href(): string {
    return parseImport(this.rule.prelude).href;
  }

  get styleSheet(): CSSStyleSheet | null {
    return this.parentStyleSheet?.importedSheet(this.rule.prelude) ?? null;
  }
}

export class CSSFontFaceRule extends CSSRule {
  get style(): CSSStyleProperties {
    return this.declarations;
  }
}

export class CSSKeyframesRule extends CSSRule {
  get name(): string {
    return this.rule.prelude;
  }

  set name(name: string) {
    this.setPrelude(name);
  }

  get cssRules(): CSSRuleList {
    return this.childRules;
  }

  appendRule(text: string): void {
    this.childRules.insert(text, this.childRules.length);
  }
}

export class CSSKeyframeRule extends CSSRule {
  get style(): CSSStyleProperties {
    return this.declarations;
  }

  get keyText(): string {
    return this.rule.prelude.replace("from", "0%").replace("to", "100%");
  }
}

const CLASS_BY_KEYWORD = new Map<string, typeof CSSRule>([
  ["", CSSStyleRule],
  ["media", CSSMediaRule],
  ["supports", CSSSupportsRule],
  ["container", CSSContainerRule],
  ["layer", CSSLayerBlockRule],
  ["import", CSSImportRule],
  ["font-face", CSSFontFaceRule],
  ["keyframes", CSSKeyframesRule],
  ["-webkit-keyframes", CSSKeyframesRule],
]);

// https://drafts.csswg.org/cssom/#the-cssrulelist-interface
export class CSSRuleList extends PlatformObject {
  private readonly rules: () => Rule[];
  private readonly sheet: CSSStyleSheet | null;
  private readonly parent: CSSRule | null;
  private readonly faces = new WeakMap<Rule, CSSRule>();

  constructor(rules: () => Rule[], sheet: CSSStyleSheet | null, parent: CSSRule | null) {
    super();
    this.rules = rules;
    this.sheet = sheet;
    this.parent = parent;
  }

  get length(): number {
    return this.rules().length;
  }

  item(index: number): CSSRule | null {
    const rule = this.rules()[index];
    if (!rule) return null;
    const RuleClass = this.parent instanceof CSSKeyframesRule ? CSSKeyframeRule : (CLASS_BY_KEYWORD.get(rule.keyword) ?? CSSRule);
    if (!this.faces.has(rule)) this.faces.set(rule, new RuleClass(rule, this.sheet, this.parent));
    return this.faces.get(rule)!;
  }

  // https://drafts.csswg.org/cssom/#insert-a-css-rule
  insert(text: string, index: number): number {
    if (index > this.length) throw new DOMException(`The index ${index} is past the end of the rules.`, "IndexSizeError");
    const parsed = parseRules(text);
    const isValid =
      parsed.length === 1 && (parsed[0].keyword !== "" || this.parent !== null || parseSelectorList(parsed[0].prelude) !== null);
    if (!isValid) throw new DOMException(`Failed to parse the rule '${text.slice(0, 200)}'.`, "SyntaxError");
    charge(text.length * 4);
    this.rules().splice(index, 0, parsed[0]);
    this.changed();
    return index;
  }

  removeAt(index: number): void {
    if (index >= this.length) throw new DOMException(`The index ${index} is past the last rule.`, "IndexSizeError");
    const face = this.faces.get(this.rules().splice(index, 1)[0]);
    if (face) face.parentRule = face.parentStyleSheet = null;
    this.changed();
  }

  private changed(): void {
    if (this.parent) this.parent.edited();
    else this.sheet?.sheetData.rulesChanged();
  }
}
