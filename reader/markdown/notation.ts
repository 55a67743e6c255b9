// How links and fields are written. docs/notation.md describes it.
import type { Numbering } from "../controls/numbering.ts";
import { looksSelected, remarksOn, valueOf } from "../controls/state.ts";
import { escapeText } from "../text/escape.ts";
import { oneLine, shorten } from "../text/words.ts";
import type { Control } from "../tree/control.ts";

export type Notation = (control: Control) => string;

const MAX_VALUE_LENGTH = 2000;
const MAX_ADDRESS_LENGTH = 2000;

export function numberedNotation(numbering: Numbering): Notation {
  return (control) => {
    if (control.kind !== "link") return `${bracketed(control)}[f${numbering.numberOf(control)}]`;
    return `${bracketed(control)}[${numbering.numberOf(control)}]${looksSelected(control) ? " (selected)" : ""}`;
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

function bracketed(control: Control): string {
  if (control.kind === "link") return `[${escapeText(control.label)}]`;
  const lines = shorten(valueOf(control), MAX_VALUE_LENGTH).split("\n").map(oneLine);
  const value = lines.filter((line) => line !== "").join(" ↵ ");
  const remarks = remarksOn(control).join(", ");
  return `[${control.kind}: ${escapeText(`${control.label}${value && ` = ${value}`}${remarks && ` (${remarks})`}`)}]`;
}
