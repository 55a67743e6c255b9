// https://html.spec.whatwg.org/multipage/input.html#radio-button-group
import type { HTMLInputElement } from "../../elements/html-input-element.ts";
import { GroupIndex } from "../../group-index.ts";

const checkedRadios = new GroupIndex<HTMLInputElement>();
const requiredRadios = new GroupIndex<HTMLInputElement>();

const groupName = (input: HTMLInputElement): string => (input.type === "radio" && input.attr("name")) || "";

/** Call when the tree, type, name, checkedness or `required` of an input that is or was a radio button has changed. */
export function fileRadio(input: HTMLInputElement): void {
  checkedRadios.file(input, input.checked ? groupName(input) : "");
  requiredRadios.file(input, input.isRequired ? groupName(input) : "");
}

export function areInOneGroup(a: HTMLInputElement, b: HTMLInputElement): boolean {
  return a === b || (groupName(a) !== "" && groupName(a) === groupName(b) && a.treeRoot === b.treeRoot && a.form === b.form);
}

/** A checked member of the group, other than this one. */
export function checkedPeerOf(radio: HTMLInputElement): HTMLInputElement | undefined {
  return checkedRadios.find(radio, groupName(radio), (other) => other !== radio && areInOneGroup(radio, other));
}

export function checkedInGroupOf(radio: HTMLInputElement): HTMLInputElement | undefined {
  return radio.checked ? radio : checkedPeerOf(radio);
}

export function isGroupRequired(radio: HTMLInputElement): boolean {
  return requiredRadios.find(radio, groupName(radio), (other) => areInOneGroup(radio, other)) !== undefined;
}
