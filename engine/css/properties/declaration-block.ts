// https://drafts.csswg.org/cssom/#css-declaration-blocks
// A value is judged only when its property is asked for, so a declaration keeps the one before it to fall back on.
import { findDelimiter, stripComments } from "../syntax/scan.ts";
import { needsSubstitution, specifiedValue } from "../values/specified.ts";
import { shareOf } from "./shorthands.ts";
import { canonicalName, isCustomProperty, longhandsOf, physicalNameOf, settersOf } from "./table.ts";

export class Declaration {
  readonly name: string;
  readonly important: boolean;
  /** Greater for a later declaration. */
  readonly position: number;
  /** The block's last one of the same name before it. */
  readonly previous: Declaration | undefined;
  private readonly written: string;
  private judged: string | null | undefined = undefined;

  constructor(name: string, written: string, important: boolean, position: number, previous?: Declaration) {
    this.name = name;
    this.written = written;
    this.important = important;
    this.position = position;
    this.previous = previous;
  }

  get isValid(): boolean {
    if (this.judged === undefined) this.judged = isCustomProperty(this.name) ? this.written : specifiedValue(this.name, this.written);
    return this.judged !== null;
  }

  get value(): string {
    return this.isValid ? this.judged! : "";
  }

  outranks(other: Declaration | undefined): boolean {
    return !other || (this.important === other.important ? this.position > other.position : this.important);
  }
}

const IMPORTANT = /!\s*important$/i;
/** Sheets give a few prefixed forms of one value. */
const MAX_FALLBACKS = 16;

export class DeclarationBlock {
  private latest = new Map<string, Declaration>();
  private count = 0;

  static parse(text: string): DeclarationBlock {
    const block = new DeclarationBlock();
    block.replaceAll(text);
    return block;
  }

  /** Those that count, in order. */
  get declarations(): Declaration[] {
    return [...this.latest.values()].flatMap((latest) => strongest(latest) ?? []);
  }

  /** Of its declarations, valid or not. */
  get names(): Iterable<string> {
    return this.latest.keys();
  }

  copy(): DeclarationBlock {
    return Object.assign(new DeclarationBlock(), { latest: new Map(this.latest), count: this.count });
  }

  replaceAll(text: string): void {
    this.latest.clear();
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
    const written = important ? value.replace(IMPORTANT, "").trim() : value;
    this.latest.set(name, new Declaration(name, written, important, this.count++, this.latest.get(name)));
  }

  /** Sets a property as a script does, over whatever was there. Returns whether the block has changed. */
  set(name: string, value: string, important: boolean): boolean {
    const declaration = new Declaration(name, value, important, this.count++);
    if (findDelimiter(`${value};`, 0, ";") !== value.length || IMPORTANT.test(value) || !declaration.isValid) return false;
    const longhands = longhandsOf(name).map(physicalNameOf);
    const old = this.named(name);
    if (old?.value === declaration.value && old.important === important && longhands.every((each) => this.deciding(each) === old))
      return false;
    this.makeWayFor(name, (other) => other.important && !important);
    this.latest.set(name, declaration);
    return true;
  }

  /** Returns whether the block has changed. */
  delete(name: string): boolean {
    const before = this.toString();
    this.makeWayFor(name, () => true);
    this.latest.delete(name);
    return this.toString() !== before;
  }

  named(name: string): Declaration | undefined {
    return strongest(this.latest.get(name));
  }

  /** The declaration that decides a physical longhand or a custom property: its own, its logical twin's, or a shorthand's. */
  deciding(longhand: string, isRtl = false): Declaration | undefined {
    let best: Declaration | undefined;
    const setters = settersOf(longhand, isRtl);
    for (let at = 0; at < setters.length; at++) {
      const other = this.named(setters[at]);
      if (other?.outranks(best)) best = other;
    }
    return best;
  }

  toString(): string {
    return this.declarations.map(({ name, value, important }) => `${name}: ${value}${important ? " !important" : ""};`).join(" ");
  }

  /** Drops what `name` covers. A wider shorthand that is in the way gives way to its other longhands. */
  private makeWayFor(name: string, isInTheWay: (shorthand: Declaration) => boolean): void {
    if (isCustomProperty(name)) return;
    const covered = longhandsOf(name);
    for (const otherName of new Set(covered.flatMap((longhand) => settersOf(physicalNameOf(longhand))))) {
      const other = otherName === name ? undefined : this.named(otherName);
      if (!other) continue;
      const all = longhandsOf(otherName);
      const rest = all.filter((longhand) => !covered.includes(longhand));
      if (rest.length === all.length || (rest.length > 0 && !isInTheWay(other))) continue;
      const kept = needsSubstitution(other.value) ? [] : rest.filter((longhand) => this.deciding(physicalNameOf(longhand)) === other);
      this.latest.delete(otherName);
      for (const longhand of kept) {
        this.latest.set(
          longhand,
          new Declaration(longhand, shareOf(otherName, other.value, physicalNameOf(longhand)), other.important, other.position),
        );
      }
    }
  }
}

/** The last valid one of its name, unless an earlier one is important. */
function strongest(latest: Declaration | undefined): Declaration | undefined {
  let best: Declaration | undefined;
  for (let each = latest, tried = 0; each && tried < MAX_FALLBACKS; each = each.previous, tried++) {
    if (each.outranks(best) && each.isValid) best = each;
  }
  return best;
}
