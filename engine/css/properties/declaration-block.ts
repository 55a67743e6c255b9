// https://drafts.csswg.org/cssom/#css-declaration-blocks
import { findDelimiter, stripComments } from "../syntax/scan.ts";
import { longhandsOf, shorthandsOf } from "./shorthands.ts";
import { canonicalName, isCustomProperty } from "./table.ts";
import { normalizeValue } from "./values.ts";

export interface Declaration {
  readonly name: string;
  readonly value: string;
  readonly important: boolean;
  /** Greater for a later declaration. */
  readonly position: number;
}

const IMPORTANT = /!\s*important$/i;

export class DeclarationBlock {
  readonly declarations = new Map<string, Declaration>();
  private count = 0;

  static parse(text: string): DeclarationBlock {
    const block = new DeclarationBlock();
    block.addAll(text);
    return block;
  }

  addAll(text: string): void {
    for (let from = 0; from < text.length;) {
      const end = findDelimiter(text, from, ";");
      this.addSource(text.slice(from, end));
      from = end + 1;
    }
  }

  /** Adds `name: value` as a sheet has it. */
  addSource(source: string): void {
    const text = stripComments(source);
    const colon = text.indexOf(":");
    const name = colon < 0 ? null : canonicalName(text.slice(0, colon).trim());
    if (name === null) return;
    const value = text.slice(colon + 1).trim();
    const important = IMPORTANT.test(value);
    if (important || !this.declarations.get(name)?.important)
      this.add(name, important ? value.replace(IMPORTANT, "").trim() : value, important);
  }

  /** Sets a property as a script does, over whatever was there. Returns whether the value was accepted. */
  set(name: string, value: string, important: boolean): boolean {
    if (findDelimiter(`${value};`, 0, ";") !== value.length || IMPORTANT.test(value) || !this.add(name, value, important)) return false;
    for (const longhand of longhandsOf(name)) this.declarations.delete(longhand);
    return true;
  }

  delete(name: string): boolean {
    return [name, ...longhandsOf(name)].filter((each) => this.declarations.delete(each)).length > 0;
  }

  /** The declaration that decides a property: its own, or that of a shorthand. */
  deciding(name: string): Declaration | undefined {
    let best = this.declarations.get(name);
    const shorthands = shorthandsOf(name);
    for (let at = 0; at < shorthands.length; at++) {
      const other = this.declarations.get(shorthands[at]);
      if (other && (!best || (other.important === best.important ? other.position > best.position : other.important))) best = other;
    }
    return best;
  }

  toString(): string {
    return Array.from(this.declarations.values(), (each) => `${each.name}: ${each.value}${each.important ? " !important" : ""};`).join(" ");
  }

  private add(name: string, written: string, important: boolean): boolean {
    const value = isCustomProperty(name) ? written : normalizeValue(name, written);
    if (value !== null) this.declarations.set(name, { name, value, important, position: this.count++ });
    return value !== null;
  }
}
