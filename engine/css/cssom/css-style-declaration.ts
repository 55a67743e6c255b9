import { joinLonghands } from "../properties/join-longhands.ts";
import { isWideKeyword, needsSubstitution } from "../values/specified.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import type { Declaration, DeclarationBlock } from "../properties/declaration-block.ts";
import { BY_SIDE, shareOf } from "../properties/shorthands.ts";
import { canonicalName, longhandsOf, physicalNameOf, PROPERTIES } from "../properties/table.ts";
import type { CSSRule } from "./css-rule.ts";

/** Where a declaration object's block lives: in a `style` attribute or in a rule. */
export interface BlockHome {
  block(): DeclarationBlock;
  /** Takes a changed copy. */
  changed(block: DeclarationBlock): void;
}

/** The read-only values of `getComputedStyle`. */
export interface ResolvedValues {
  names(): readonly string[];
  valueOf(name: string): string;
}

// https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface
export class CSSStyleDeclaration extends PlatformObject {
  readonly parentRule: CSSRule | null;
  private readonly source: BlockHome | ResolvedValues;

  constructor(source: BlockHome | ResolvedValues, parentRule: CSSRule | null = null) {
    super();
    this.source = source;
    this.parentRule = parentRule;
  }

  get cssText(): string {
    return "block" in this.source ? this.source.block().toString() : "";
  }

  set cssText(text: string) {
    this.edit((block) => {
      block.replaceAll(text);
      return true;
    });
  }

  get length(): number {
    return this.propertyNames().length;
  }

  item(index: number): string {
    return this.propertyNames()[index] ?? "";
  }

  getPropertyValue(property: string): string {
    const name = canonicalName(property);
    if (name === null) return "";
    return "block" in this.source ? declaredValue(this.source.block(), name) : this.source.valueOf(name);
  }

  getPropertyPriority(property: string): string {
    const name = canonicalName(property);
    return name !== null && "block" in this.source && decidersOf(this.source.block(), name).every((each) => each?.important)
      ? "important"
      : "";
  }

  setProperty(property: string, value: string, priority = ""): void {
    const name = canonicalName(property);
    this.edit((block) => {
      if (name === null || !/^(important)?$/i.test(priority)) return false;
      return value === "" ? block.delete(name) : block.set(name, value.trim(), priority !== "");
    });
  }

  removeProperty(property: string): string {
    const value = this.getPropertyValue(property);
    this.setProperty(property, "");
    return value;
  }

  private propertyNames(): readonly string[] {
    if (!("block" in this.source)) return this.source.names();
    return [...new Set(this.source.block().declarations.flatMap(({ name }) => longhandsOf(name)))];
  }

  private edit(change: (block: DeclarationBlock) => boolean): void {
    if (!("block" in this.source)) throw new DOMException("Computed styles are read-only.", "NoModificationAllowedError");
    const block = this.source.block().copy();
    if (change(block)) this.source.changed(block);
  }
}

/** A logical property and its physical twin decide the same thing, but each reads back only under its own name. */
function decidersOf(block: DeclarationBlock, name: string): (Declaration | undefined)[] {
  return longhandsOf(name).map((longhand) => {
    const declaration = block.deciding(physicalNameOf(longhand));
    return declaration && (declaration.name === "all" || longhandsOf(declaration.name).includes(longhand))
      ? declaration
      : block.named(longhand);
  });
}

function declaredValue(block: DeclarationBlock, name: string): string {
  const deciders = decidersOf(block, name);
  const [declaration] = deciders;
  const isAsWritten = declaration?.name === name && deciders.every((each) => each === declaration);
  if (isAsWritten && (needsSubstitution(declaration.value) || !(BY_SIDE.test(name) || name === "flex"))) return declaration.value;
  if (PROPERTIES.get(name)?.longhands) return joinLonghands(name, (longhand) => declaredValue(block, longhand));
  if (!declaration || needsSubstitution(declaration.value)) return "";
  const share = shareOf(declaration.name, declaration.value, physicalNameOf(name));
  return share === "initial" && !isWideKeyword(declaration.value) ? (PROPERTIES.get(name)?.initial ?? share) : share;
}

const camelCase = (name: string): string => name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());

// https://drafts.csswg.org/cssom/#dom-cssstyleproperties-camel-cased-attribute
const PROPERTY_BY_ATTRIBUTE = new Map<string, string>();
for (const name of PROPERTIES.keys()) {
  const spellings = [name, camelCase(name), ...(name.startsWith("-webkit-") ? [camelCase(name.slice(1))] : [])];
  for (const spelling of spellings) PROPERTY_BY_ATTRIBUTE.set(spelling, name);
}

// https://drafts.csswg.org/cssom/#cssstyleproperties
export class CSSStyleProperties extends CSSStyleDeclaration {
  static readonly listedAttributes: readonly string[] = [...PROPERTY_BY_ATTRIBUTE.keys()];

  getListed(attribute: string): string {
    return this.getPropertyValue(PROPERTY_BY_ATTRIBUTE.get(attribute)!);
  }

  setListed(attribute: string, value: string): void {
    this.setProperty(PROPERTY_BY_ATTRIBUTE.get(attribute)!, value);
  }

  get cssFloat(): string {
    return this.getPropertyValue("float");
  }

  set cssFloat(value: string) {
    this.setProperty("float", value);
  }
}
