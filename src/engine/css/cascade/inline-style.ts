// https://drafts.csswg.org/css-style-attr/
import type { Element } from "../../dom/element.ts";
import { DeclarationBlock } from "../properties/declaration-block.ts";

const parsed = new WeakMap<Element, { text: string; block: DeclarationBlock }>();

export function inlineStyleOf(element: Element): DeclarationBlock {
  const text = element.attr("style") ?? "";
  let known = parsed.get(element);
  if (known?.text !== text) parsed.set(element, (known = { text, block: DeclarationBlock.parse(text) }));
  return known.block;
}

/** Makes `block` the element's inline style, and writes the attribute. */
export function setInlineStyle(element: Element, block: DeclarationBlock): void {
  const text = block.toString();
  parsed.set(element, { text, block });
  element.setAttr("style", text);
}
