// https://html.spec.whatwg.org/multipage/input.html#radio-button-group
import { isHtml } from "../../../dom/node-types.ts";
import { perDocument } from "../../../dom/tree-watcher.ts";
import { filterDescendants } from "../../../dom/tree.ts";
import type { HTMLInputElement } from "../../elements/html-input-element.ts";

/** The connected radio buttons by name, so that a page of many groups is not searched once for each. */
const connectedRadiosOf = perDocument(() => new Map<string, Set<HTMLInputElement>>());

/** Call when an input's name, type or connection has changed. Takes the name that it was filed under, and gives the new one. */
export function fileRadio(input: HTMLInputElement, oldName: string): string {
  const name = input.isConnected && input.type === "radio" ? (input.attr("name") ?? "") : "";
  if (name === oldName) return name;
  const radios = connectedRadiosOf(input.nodeDocument);
  if (radios.get(oldName)?.delete(input) && radios.get(oldName)!.size === 0) radios.delete(oldName);
  if (name && !radios.get(name)?.add(input)) radios.set(name, new Set([input]));
  return name;
}

/** The group includes the button itself. */
export function radioGroupOf(radio: HTMLInputElement): HTMLInputElement[] {
  const name = radio.attr("name");
  if (!name) return [radio];
  const { treeRoot, form } = radio;
  const candidates = radio.isConnected
    ? [...(connectedRadiosOf(radio.nodeDocument).get(name) ?? [])]
    : filterDescendants(treeRoot, (element) => isHtml(element, "input"));
  const isPeer = (other: HTMLInputElement): boolean =>
    other !== radio && other.type === "radio" && other.attr("name") === name && other.treeRoot === treeRoot && other.form === form;
  return [radio, ...candidates.filter(isPeer)];
}
