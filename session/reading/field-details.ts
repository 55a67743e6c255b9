// What `web.read` says of one field.
import { nameFromContent } from "../../reader/controls/accessible-name.ts";
import type { Numbering } from "../../reader/controls/numbering.ts";
import { distinctionsAmong, groupOf, optionLabel, optionsOf } from "../../reader/controls/options.ts";
import { valueOf } from "../../reader/controls/state.ts";
import { numberedNotation } from "../../reader/markdown/notation.ts";
import type { Outline } from "../../reader/outline/outline.ts";
import type { PageNode } from "../../reader/page/page-node.ts";
import { closestNode, referencedBy } from "../../reader/page/tree.ts";
import type { Block } from "../../reader/text/block.ts";
import { escapeLineStarts, escapeText, paragraphsOf } from "../../reader/text/escape.ts";
import { oneLine } from "../../reader/text/words.ts";
import type { Control } from "../../reader/tree/control.ts";

const CONSTRAINTS = ["type", "min", "max", "step", "minlength", "maxlength", "pattern", "accept", "placeholder"];

export function describeField(outline: Outline, numbering: Numbering, control: Control): Block[] {
  const { node, kind } = control;
  const notation = numberedNotation(numbering);
  const related = relatedControls(outline, control).map(notation);
  const facts = kind === "select" ? describeOptions(optionsOf(node)) : [...constraintsOf(node), ...suggestionsFor(node)];
  const items = [...related, ...facts.map((fact) => escapeLineStarts(escapeText(oneLine(fact))))];
  const fullText = kind === "textarea" ? paragraphsOf(valueOf(control)) : [];
  return [{ text: notation(control) }, ...items.map((item, at) => ({ text: `- ${item}`, isTight: at > 0 })), ...fullText];
}

/** A radio's group, or the options of a custom list that is open. */
function relatedControls(outline: Outline, { node, kind }: Control): Control[] {
  const lists = [...referencedBy(node, "aria-controls"), ...referencedBy(node, "aria-owns")];
  const group = kind === "radio" ? node.attr("name") : null;
  return outline.controls.filter((other) =>
    group
      ? other.kind === "radio" && other.node.attr("name") === group
      : closestNode(other.node, (above) => lists.includes(above)) !== null,
  );
}

function describeOptions(options: PageNode[]): string[] {
  const distinctions = distinctionsAmong(options);
  return options.map((option) => describeOption(option, distinctions.get(option) ?? groupOf(option)));
}

function describeOption(option: PageNode, group: string): string {
  const remarks = [group, option.is("selected") && "selected", option.is("disabled") && "disabled"].filter(Boolean).join(", ");
  return (optionLabel(option) || `"${option.value}"`) + (remarks && ` (${remarks})`);
}

function constraintsOf(node: PageNode): string[] {
  const constraints = CONSTRAINTS.filter((name) => node.attr(name)).map((name) => `${name}: ${node.attr(name)}`);
  return [...constraints, ...referencedBy(node, "aria-describedby").map((each) => nameFromContent(each))].filter(Boolean);
}

function suggestionsFor(input: PageNode): string[] {
  return referencedBy(input, "list").flatMap((list) => optionsOf(list).map(describeSuggestion));
}

function describeSuggestion(option: PageNode): string {
  const label = optionLabel(option);
  return label && label !== option.value ? `${option.value} (${label})` : option.value;
}
