import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import { liveList } from "../../dom/collections/live-list.ts";
import { LiveNodeList } from "../../dom/collections/node-list.ts";
import type { Element } from "../../dom/element.ts";
import { isHtml } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import type { HTMLElement } from "../elements/html-element.ts";
import type { HTMLInputElement } from "../elements/html-input-element.ts";

// https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#htmlformcontrolscollection
export class HTMLFormControlsCollection extends HTMLCollection<HTMLElement> {
  private readonly form: Node;

  constructor(form: Node, collect: () => readonly HTMLElement[]) {
    super(form, collect);
    this.form = form;
  }

  override namedItem(name: string): Element | RadioNodeList | null {
    return elementsNamed(this.form, this.members, name);
  }
}

/** The one candidate with this id or name, or a live list of several. */
export function elementsNamed(form: Node, candidates: () => readonly Element[], name: string): Element | RadioNodeList | null {
  const matches = liveList(form, () => candidates().filter((element) => element.attr("id") === name || element.attr("name") === name));
  if (!name) return null;
  return matches().length > 1 ? new RadioNodeList(matches) : (matches()[0] ?? null);
}

// https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#radionodelist
export class RadioNodeList extends LiveNodeList<Element> {
  get value(): string {
    return this.radios().find((radio) => radio.checked)?.value ?? "";
  }

  set value(value: string) {
    const radio = this.radios().find((each) => each.value === value);
    if (radio) radio.checked = true;
  }

  private radios(): HTMLInputElement[] {
    return this.nodes().filter((node): node is HTMLInputElement => isHtml(node, "input") && node.type === "radio");
  }
}
