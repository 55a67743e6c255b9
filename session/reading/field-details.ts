// What `web.read` says of one field.
import { elementById } from "../../engine/dom/element-names.ts";
import type { Element } from "../../engine/dom/element.ts";
import type { HTMLOptionElement } from "../../engine/html/elements/html-option-element.ts";
import { splitOnWhitespace } from "../../base/strings.ts";
import { nameFromContent } from "../../reader/controls/accessible-name.ts";
import type { Control } from "../../reader/tree/control.ts";
import { optionLabel, optionsOf, valueOf } from "../../reader/controls/state.ts";
import type { Block } from "../../reader/text/block.ts";
import { escapeLineStarts, escapeText, paragraphsOf } from "../../reader/text/escape.ts";
import { numberedNotation } from "../../reader/markdown/notation.ts";
import { oneLine } from "../../reader/text/words.ts";
import type { ShownPage } from "./shown-page.ts";

const CONSTRAINTS = ["type", "min", "max", "step", "minlength", "maxlength", "pattern", "accept", "placeholder"];

export function describeField(shown: ShownPage, control: Control): Block[] {
  const { element, kind } = control;
  const notation = numberedNotation(shown.numbering);
  const related = relatedControls(shown, control).map(notation);
  const facts = kind === "select" ? optionsOf(element).map(describeOption) : [...constraintsOf(element), ...suggestionsFor(element)];
  const items = [...related, ...facts.map((fact) => escapeLineStarts(escapeText(oneLine(fact))))];
  const fullText = kind === "textarea" ? paragraphsOf(valueOf(control)) : [];
  return [{ text: notation(control) }, ...items.map((item, at) => ({ text: `- ${item}`, isTight: at > 0 })), ...fullText];
}

function referenced(element: Element, attribute: string): Element[] {
  return splitOnWhitespace(element.attr(attribute) ?? "").flatMap((id) => elementById(element.treeRoot, id) ?? []);
}

/** A radio's group, or the options of a custom list that is open. */
function relatedControls(shown: ShownPage, { element, kind }: Control): Control[] {
  const lists = [...referenced(element, "aria-controls"), ...referenced(element, "aria-owns")];
  const group = kind === "radio" ? element.attr("name") : null;
  return shown.outline.controls.filter((other) =>
    group ? other.kind === "radio" && other.element.attr("name") === group : lists.some((list) => list.contains(other.element)),
  );
}

function describeOption(option: HTMLOptionElement): string {
  const group = option.parentElement?.localName === "optgroup" ? option.parentElement.attr("label") : null;
  const remarks = [group, option.selected && "selected", option.matchesState("disabled") && "disabled"].filter(Boolean).join(", ");
  return (optionLabel(option) || `"${option.value}"`) + (remarks && ` (${remarks})`);
}

function constraintsOf(element: Element): string[] {
  const constraints = CONSTRAINTS.filter((name) => element.attr(name)).map((name) => `${name}: ${element.attr(name)}`);
  return [...constraints, ...referenced(element, "aria-describedby").map((each) => nameFromContent(each))].filter(Boolean);
}

function suggestionsFor(input: Element): string[] {
  return referenced(input, "list").flatMap((list) => optionsOf(list).map((option) => option.value));
}
