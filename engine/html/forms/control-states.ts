// What a document's controls hold, by keys that find the same controls when it is loaded again. No standard settles which are kept.
import type { Document } from "../../dom/document.ts";
import { isHtmlElement } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { shadowIncludingFollowing } from "../../dom/tree.ts";
import type { HTMLElement } from "../elements/html-element.ts";
import type { HTMLFormElement } from "../elements/html-form-element.ts";
import { keywordOf } from "../keywords.ts";
import { formOwner } from "./form-owner.ts";

export type ControlStates = Map<string, string[]>;

export function* statesOfControls(document: Document): Generator<[key: string, state: string[]]> {
  for (const [key, element] of keptControls(document)) {
    const state = element.formControl!.saveState!();
    if (state) yield [key, state];
  }
}

/** As in Chromium, no event tells of it. */
export function restoreControls(document: Document, states: ControlStates): void {
  for (const [key, element] of keptControls(document)) if (states.has(key)) element.formControl!.restoreState!(states.get(key)!);
}

/** Gives a function that tells like things apart by their order. */
export function numberer(): (...traits: (string | null)[]) => string {
  const counts = new Map<string, number>();
  return (...traits) => {
    const kind = JSON.stringify(traits);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return kind + counts.get(kind);
  };
}

function keptControls(document: Document): [key: string, element: HTMLElement][] {
  const controls: [string, HTMLElement][] = [];
  const formKeys = new Map<HTMLFormElement, string>();
  const numbered = numberer();
  for (let node: Node | null = document; node; node = shadowIncludingFollowing(node, document)) {
    if (!isHtmlElement(node) || !node.formControl?.saveState) continue;
    const form = formOwner(node);
    // A query may hold a token that is new each time.
    if (form && !formKeys.has(form)) formKeys.set(form, numbered(form.attr("action")?.split("?")[0] ?? ""));
    const { type = "", isCheckable } = node as { type?: string; isCheckable?: boolean };
    const key = numbered(form && formKeys.get(form)!, node.localName, type, node.attr("name"), isCheckable ? node.attr("value") : null);
    if (!node.isDisabled && !node.hasAttr("readonly") && !optsOut(node) && !(form && optsOut(form))) controls.push([key, node]);
  }
  return controls;
}

const optsOut = (element: HTMLElement): boolean => keywordOf(element, "autocomplete", ["off"], "on") === "off";
