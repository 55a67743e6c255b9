// The style rules of a list of sheets, filed by a name that an element must have to match them.
import { LRUCache } from "lru-cache";
import { groupBy } from "../../../base/groups.ts";
import { VIEWPORT } from "../../../base/screen.ts";
import type { Node } from "../../dom/node.ts";
import type { Size } from "../../layout/geometry.ts";
import { containerQuery } from "../conditions/containers.ts";
import { matchesMedia } from "../conditions/media.ts";
import { supportsCondition } from "../conditions/supports.ts";
import { styledViewportOf } from "../observers/viewport-changes.ts";
import { parseImport } from "../sheets/contents.ts";
import type { Rule } from "../sheets/rule.ts";
import type { Sheet } from "../sheets/sheet.ts";
import { epochOf, sheetsOf } from "../sheets/tree-sheets.ts";
import { splitOnCommas } from "../syntax/scan.ts";
import type { ElementStyle } from "./element-style.ts";
import { Layer } from "./layer.ts";
import { registrationIn, type Registration } from "./registration.ts";
import { type RuleSelectors, SCOPE_ROOT, selectorsOf } from "./rule-selectors.ts";
import { Scope } from "./scoping.ts";
import type { KeyKind } from "./selector-keys.ts";

/** One selector of one rule. */
export interface Entry {
  /** No other entry has it. */
  readonly id: number;
  readonly rule: Rule;
  readonly selectors: RuleSelectors;
  readonly selectorIndex: number;
  readonly ancestorBit: number;
  readonly layer: Layer;
  readonly order: number;
  readonly guard: Guard | null;
  readonly scope: Scope | null;
  /** What the rule's block may do: see traits.ts. Zero until the rule is first tried. */
  traits: number;
}

/** What the rules around a style rule ask of an element, besides its selector. */
export type Guard = (style: ElementStyle, isForPseudoElement: boolean) => boolean;

export type Buckets = Record<KeyKind, Map<string, Entry[]>>;

interface Context {
  sheet: Sheet | null;
  layer: Layer;
  /** The selectors of the enclosing style rule. */
  parent: RuleSelectors | null;
  depth: number;
  guard: Guard | null;
  scope: Scope | null;
}

const MAX_DEPTH = 32;
const PSEUDO_ELEMENT = /::|:(?:before|after)\b/;

let lastEntryId = 0;

const emptyBuckets = (): Buckets => ({ id: new Map(), class: new Map(), attribute: new Map(), type: new Map(), any: new Map() });

export class RuleIndex {
  readonly buckets = emptyBuckets();
  readonly pseudoElementBuckets = emptyBuckets();
  /** Rules that reach out of their own tree. */
  readonly host: Entry[] = [];
  readonly slotted: Entry[] = [];
  readonly parts: Entry[] = [];
  /** The `@property` rules, by the name that they register. */
  readonly registered = new Map<string, Registration>();
  readonly keyframes = new Map<string, Rule>();
  readonly counterStyles = new Map<string, Rule>();
  size = 0;
  pseudoElementCount = 0;
  hasContainerRules = false;
  private readonly viewport: Size;

  constructor(sources: readonly (Sheet | Rule[])[], viewport: Size = VIEWPORT) {
    this.viewport = viewport;
    const layer = new Layer();
    const top: Context = { sheet: null, layer, parent: null, depth: 0, guard: null, scope: null };
    for (const source of sources) {
      if (Array.isArray(source)) this.addRules(source, top);
      else this.addSheet(source, top);
    }
    layer.assignRanks(0);
  }

  private addSheet(sheet: Sheet, context: Context): void {
    if (sheet.applies) this.addRules(sheet.contents.rules, { ...context, sheet });
  }

  private addRules(rules: readonly Rule[], context: Context): void {
    for (const rule of rules) {
      if (rule.keyword) this.addAtRule(rule, context);
      else this.addBlock(rule, selectorsOf(rule, context.parent), context);
    }
  }

  private addAtRule(rule: Rule, context: Context): void {
    const { keyword, prelude } = rule;
    if (keyword === "import") this.addImport(prelude, context);
    else if (keyword === "keyframes" || keyword === "-webkit-keyframes") this.keyframes.set(prelude.replace(/["']/g, ""), rule);
    else if (keyword === "counter-style") this.counterStyles.set(prelude, rule);
    else if (keyword === "property") this.registered.set(prelude, registrationIn(rule.body ?? ""));
    else if (keyword === "layer" && rule.body === null) for (const name of splitOnCommas(prelude)) context.layer.declare(name);
    else if (keyword === "layer") this.addBlock(rule, context.parent, { ...context, layer: context.layer.declare(prelude) });
    else if (keyword === "scope") this.addScope(rule, context);
    else if (keyword === "container") this.addContainerRule(rule, context);
    else if (conditionHolds(keyword, prelude, this.viewport)) this.addBlock(rule, context.parent, context);
  }

  private addScope(rule: Rule, context: Context): void {
    const scope = new Scope(rule.prelude, context.sheet?.contents.id, context.parent, context.scope);
    this.addBlock(rule, SCOPE_ROOT, { ...context, scope });
  }

  private addContainerRule(rule: Rule, context: Context): void {
    const holds = containerQuery(rule.prelude);
    this.hasContainerRules = true;
    this.addBlock(
      rule,
      context.parent,
      guarded(context, (style, isForPseudoElement) => holds(isForPseudoElement ? style : style.parent)),
    );
  }

  private addImport(prelude: string, context: Context): void {
    const imported = context.sheet?.imports.get(prelude);
    const { layer, supports } = parseImport(prelude);
    if (!imported || (supports !== null && !supportsCondition(supports))) return;
    this.addSheet(imported, layer === null ? context : { ...context, layer: context.layer.declare(layer) });
  }

  private addBlock(rule: Rule, selectors: RuleSelectors | null, context: Context): void {
    const { layer, guard, scope } = context;
    selectors?.keys.forEach(({ kind, key, ancestorBit }, selectorIndex) => {
      const entry = { id: ++lastEntryId, rule, selectors, selectorIndex, ancestorBit, layer, guard, scope, order: this.size++, traits: 0 };
      this.listFor(selectors.pieces[selectorIndex], kind, key).push(entry);
    });
    if (!rule.mayHaveChildren || context.depth >= MAX_DEPTH) return;
    this.addRules(rule.children, { ...context, parent: selectors, depth: context.depth + 1 });
  }

  private listFor(selector: string, kind: KeyKind, key: string): Entry[] {
    if (PSEUDO_ELEMENT.test(selector) && PSEUDO_ELEMENT.test(selector.replace(/\\[^]|\[[^\]]*/g, ""))) {
      if (selector.includes("::slotted(") || selector.includes("::part(")) return selector.includes("::part(") ? this.parts : this.slotted;
      this.pseudoElementCount++;
      return listIn(this.pseudoElementBuckets, kind, key);
    }
    if (/^:host(-context)?(\(.*\))?(:[\w-]+(\(.*\))?)?$/.test(selector) && kind === "any") return this.host;
    return listIn(this.buckets, kind, key);
  }
}

function listIn(buckets: Buckets, kind: KeyKind, key: string): Entry[] {
  let list = buckets[kind].get(key);
  if (!list) buckets[kind].set(key, (list = []));
  return list;
}

function conditionHolds(keyword: string, prelude: string, viewport: Size): boolean {
  return keyword === "media" ? matchesMedia(prelude, viewport) : keyword === "supports" && supportsCondition(prelude);
}

function guarded(context: Context, guard: Guard): Context {
  const outer = context.guard;
  return { ...context, guard: outer ? (...subject) => outer(...subject) && guard(...subject) : guard };
}

/** Every instance of a component has the same sheets, and so has every page of a site. */
const indexes = new LRUCache<string, RuleIndex>({ max: 200, maxSize: 30_000, sizeCalculation: (index) => index.size + 1 });

/** A component may bring its sheet each time that it is used. The first copy orders the layers, and the last outranks the rest. */
function withoutRepeats(sheets: Sheet[]): Sheet[] {
  if (sheets.length < 3) return sheets;
  const copies = [...groupBy(sheets, ({ fingerprint }) => fingerprint).values()];
  const ends = new Set(copies.flatMap((same) => [same[0], same.at(-1)]));
  return sheets.filter((sheet) => ends.has(sheet));
}

/** The index for a document or a shadow root. */
export function ruleIndexOf(root: Node): RuleIndex {
  const tree = sheetsOf(root);
  const epoch = epochOf(root.nodeDocument).value;
  if (tree.index?.epoch === epoch) return tree.index.rules;
  const sheets = withoutRepeats([...tree.owned, ...tree.adopted]);
  const viewport = sheets.length > 0 ? styledViewportOf(root.nodeDocument) : VIEWPORT;
  const fingerprint = [viewport.width, viewport.height, ...sheets.map((sheet) => sheet.fingerprint)].join();
  let rules = indexes.get(fingerprint);
  if (!rules) indexes.set(fingerprint, (rules = new RuleIndex(sheets, viewport)));
  tree.index = { epoch, rules };
  return rules;
}
