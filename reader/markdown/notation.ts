// How links and fields are written. docs/notation.md describes it.
import type { Numbering } from "../controls/numbering.ts";
import { remarkOnLink, remarksOn, valueOf } from "../controls/state.ts";
import { escapeText } from "../text/escape.ts";
import { oneLine, shorten } from "../text/words.ts";
import type { Control } from "../tree/control.ts";

export type Notation = (control: Control) => string;

const MAX_VALUE_LENGTH = 2000;
const MAX_ADDRESS_LENGTH = 2000;
const MIN_REPEATED_LENGTH = 60;

export function numberedNotation(numbering: Numbering): Notation {
  const labelOf = withoutRepeatedStarts();
  return (control) => {
    if (control.kind !== "link") return `${bracketed(control, labelOf(control))}[f${numbering.numberOf(control)}]`;
    const remark = remarkOnLink(control);
    return `${bracketed(control)}[${numbering.numberOf(control)}]${remark ? ` (${remark})` : ""}`;
  };
}

/** A gallery puts the product's whole name on each of its wordless buttons. Only the first is written in full. */
function withoutRepeatedStarts(): (control: Control) => string {
  const firsts = new Map<string, string>();
  return ({ kind, label, branch }) => {
    if (kind !== "button" || branch.textLength > 0 || label.length < MIN_REPEATED_LENGTH) return label;
    const start = label.slice(0, MIN_REPEATED_LENGTH);
    const first = firsts.get(start);
    if (first === undefined) return firsts.set(start, label) && label;
    let same = start.length;
    while (same < label.length && label[same] === first[same]) same++;
    const rest = same < label.length ? label.slice(label.lastIndexOf(" ", same - 1) + 1) : "";
    return rest === label ? label : `${shorten(label, MIN_REPEATED_LENGTH / 2)} ${rest}`.trim();
  };
}

export const inlineNotation: Notation = (control) => {
  if (control.kind !== "link") return bracketed(control);
  return control.isInPage ? escapeText(control.label) : linkTo(control.target, control.label);
};

/** Just the text, where the address is of no use to a reader. */
function linkTo(address: string | null, text: string): string {
  if (!address || address.length > MAX_ADDRESS_LENGTH || !/^(https?|mailto|tel|ftp|file):/.test(address)) return escapeText(text);
  const safe = address.replace(/[\s()<>[\]\\`|]/g, (char) =>
    char > "~" ? encodeURI(char) : `%${char.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
  return `[${escapeText(text)}](${safe})`;
}

function bracketed(control: Control, label = control.label): string {
  if (control.kind === "link") return `[${escapeText(control.label)}]`;
  const lines = shorten(valueOf(control), MAX_VALUE_LENGTH).split("\n").map(oneLine);
  const value = lines.filter((line) => line !== "").join(" ↵ ");
  const remarks = remarksOn(control).join(", ");
  return `[${control.kind}: ${escapeText(`${label}${value && ` = ${value}`}${remarks && ` (${remarks})`}`)}]`;
}
