import { charge, checkLength } from "../../budget.ts";

const REFERENCES: Readonly<Record<string, string>> = { "&": "&amp;", "\u00a0": "&nbsp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
/** Escaping goes a piece at a time, so that the budget is asked before much has been built. */
const PIECE_LENGTH = 65536;

const referenceFor = (character: string): string => REFERENCES[character] ?? `&#${character.charCodeAt(0)};`;

/** Builds markup within the page's budget. */
export class MarkupWriter {
  text = "";

  protected write(piece: string): void {
    checkLength(this.text.length + piece.length);
    charge(piece.length);
    this.text += piece;
  }

  protected writeEscaped(text: string, special: RegExp | null): void {
    if (!special) return this.write(text);
    for (let start = 0; start < text.length; start += PIECE_LENGTH)
      this.write(text.slice(start, start + PIECE_LENGTH).replace(special, referenceFor));
  }

  protected writeAttribute(name: string, value: string, special: RegExp): void {
    this.write(` ${name}="`);
    this.writeEscaped(value, special);
    this.write('"');
  }
}
