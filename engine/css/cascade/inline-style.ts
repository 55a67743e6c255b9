// https://drafts.csswg.org/css-style-attr/
import type { Element } from "../../dom/element.ts";
import { DeclarationBlock } from "../properties/declaration-block.ts";

const parsed = new WeakMap<Element, { text: string; block: DeclarationBlock }>();
/** Elements whose attribute the page's Content-Security-Policy forbids. It stays, and does nothing. */
const forbidden = new WeakSet<Element>();
/** What a script sets through `element.style` is not subject to the policy. */
let beingSet: Element | null = null;

export function styleAttributeChanged(element: Element, text: string | null): void {
  const enforcer = element.nodeDocument.scope?.enforcer;
  if (!enforcer?.container.policies.length) return;
  if (!text || element === beingSet || enforcer.allowsInline("style-src-attr", text, element)) forbidden.delete(element);
  else forbidden.add(element);
}

export function copyStyleVerdict(element: Element, copy: Element): void {
  if (forbidden.has(element)) forbidden.add(copy);
  else forbidden.delete(copy);
}

export function inlineTextOf(element: Element): string {
  return forbidden.has(element) ? "" : (element.attr("style") ?? "");
}

/** Other elements with the same attribute may share it, so change a copy. */
export function inlineStyleOf(element: Element): DeclarationBlock {
  const text = inlineTextOf(element);
  let known = parsed.get(element);
  if (known?.text !== text) parsed.set(element, (known = { text, block: DeclarationBlock.parse(text) }));
  return known.block;
}

/** Makes `block` the element's inline style, and writes the attribute. */
export function setInlineStyle(element: Element, block: DeclarationBlock): void {
  const text = block.toString();
  parsed.set(element, { text, block });
  beingSet = element;
  try {
    element.setAttr("style", text);
  } finally {
    beingSet = null;
  }
}
