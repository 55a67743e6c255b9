// https://drafts.csswg.org/css-lists/#auto-numbering
// A counter depends on all that comes before it, so one pass over the document serves until the document changes.
import { parseInteger } from "../../../base/strings.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { isElement, isHtml } from "../../dom/node-types.ts";
import { flatChildren } from "../../dom/slots.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { childElements } from "../../dom/tree.ts";
import { computed } from "../cascade/computed.ts";
import { type ElementStyle, styleOf } from "../cascade/element-style.ts";
import { splitComponents } from "../syntax/scan.ts";

/** The counters in scope, the latest made first. Each change makes a new list that shares the rest. */
export interface Counter {
  readonly name: string;
  readonly value: number;
  readonly step: number;
  /** It is in scope until this element, the parent of the one that made it, ends. */
  readonly scope: Element | null;
  readonly next: Counter | null;
}

const MAX_IN_SCOPE = 100;
const LIST_ITEM = "list-item";
const NO_CHANGES: ReadonlyMap<string, number> = new Map();

const passOf = perDocument(() => ({ version: -1, byStyle: new WeakMap<ElementStyle, Counter | null>() }));

/** For a list item or a `::before` or `::after`. The values of the counters of that name, outermost first. */
export function counterValues(style: ElementStyle, name: string): number[] {
  const document = style.element.nodeDocument;
  const pass = passOf(document);
  if (pass.version !== document.contentVersion) Object.assign(pass, { version: document.contentVersion, byStyle: count(document) });
  const values: number[] = [];
  for (let counter = pass.byStyle.get(style); counter; counter = counter.next) if (counter.name === name) values.unshift(counter.value);
  return values.length > 0 ? values : [0];
}

function count({ documentElement }: Document): WeakMap<ElementStyle, Counter | null> {
  const byStyle = new WeakMap<ElementStyle, Counter | null>();
  const pending = documentElement ? [{ element: documentElement, isEnd: false }] : [];
  let counters: Counter | null = null;
  const pass = (style: ElementStyle | null): void => {
    if (!style || computed(style, "display") === "none") return;
    counters = afterChanges(counters, style);
    if (style.pseudoElement || computed(style, "display").endsWith(LIST_ITEM)) byStyle.set(style, counters);
  };
  for (let step; (step = pending.pop());) {
    const { element, isEnd } = step;
    const style = styleOf(element);
    if (isEnd) {
      pass(style.generated("after"));
      while ((counters as Counter | null)?.scope === element) counters = counters!.next;
    } else if (computed(style, "display") !== "none") {
      pass(style);
      pass(style.generated("before"));
      pending.push({ element, isEnd: true });
      for (const child of flatChildren(element).reverse()) if (isElement(child)) pending.push({ element: child, isEnd: false });
    }
  }
  return byStyle;
}

function afterChanges(before: Counter | null, style: ElementStyle): Counter | null {
  const { element, pseudoElement } = style;
  const scope = style.parent?.element ?? null;
  const [resets, increments, sets] = [
    changesIn(style, "counter-reset", 0),
    changesIn(style, "counter-increment", 1),
    changesIn(style, "counter-set", 0),
  ];
  let counters = before;
  for (const [name, value] of resets) counters = made(counters, { name, value, step: 1, scope, next: null });
  if (!pseudoElement && /^(ol|ul|menu)$/.test(style.localName) && !resets.has(LIST_ITEM))
    counters = made(counters, listCounterOf(element, scope));
  if (computed(style, "display").endsWith(LIST_ITEM)) {
    const own = isHtml(element, "li") && !pseudoElement ? parseInteger(element.attr("value")) : null;
    if (!increments.has(LIST_ITEM)) counters = changed(counters, LIST_ITEM, scope, ({ value, step }) => own ?? value + step);
  }
  for (const [name, amount] of increments) counters = changed(counters, name, scope, ({ value }) => value + amount);
  for (const [name, value] of sets) counters = changed(counters, name, scope, () => value);
  return counters;
}

function changesIn(style: ElementStyle, property: string, usual: number): ReadonlyMap<string, number> {
  const value = computed(style, property);
  if (value === "none") return NO_CHANGES;
  const words = splitComponents(value).slice(0, MAX_IN_SCOPE);
  return new Map(
    words.flatMap((word, at) => (parseInteger(word) === null ? [[word, parseInteger(words[at + 1] ?? "") ?? usual] as const] : [])),
  );
}

// https://html.spec.whatwg.org/multipage/grouping-content.html#ordinal-value
function listCounterOf(list: Element, scope: Element | null): Counter {
  const step = list.hasAttr("reversed") ? -1 : 1;
  const start = parseInteger(list.attr("start")) ?? (step < 0 ? childElements(list).filter((child) => isHtml(child, "li")).length : 1);
  return { name: LIST_ITEM, value: start - step, step, scope, next: null };
}

function listOf(counters: Counter | null): Counter[] {
  const list: Counter[] = [];
  for (let counter = counters; counter; counter = counter.next) list.push(counter);
  return list;
}

const linked = (list: Counter[], rest: Counter | null): Counter | null =>
  list.reduceRight((next: Counter | null, counter) => ({ ...counter, next }), rest);

/** A new counter replaces one that an earlier sibling made. */
function made(counters: Counter | null, counter: Counter): Counter | null {
  const list = listOf(counters);
  const at = list.findIndex(({ name, scope }) => name === counter.name && scope === counter.scope);
  if (at >= 0) return linked([counter, ...list.slice(0, at)], list[at].next);
  return list.length < MAX_IN_SCOPE ? { ...counter, next: counters } : counters;
}

function changed(counters: Counter | null, name: string, scope: Element | null, change: (counter: Counter) => number): Counter | null {
  const list = listOf(counters);
  const at = list.findIndex((counter) => counter.name === name);
  const counter = list[at] ?? { name, value: 0, step: 1, scope, next: null };
  const after = { ...counter, value: Math.max(-(2 ** 31), Math.min(2 ** 31, change(counter))) };
  return at < 0 ? made(counters, after) : linked(list.slice(0, at), after);
}
