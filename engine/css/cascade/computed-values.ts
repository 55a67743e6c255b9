// https://drafts.csswg.org/css-cascade/#value-stages
import { isDarkOnly } from "../../../base/color.ts";
import type { Document } from "../../dom/document.ts";
import type { Size } from "../../layout/geometry.ts";
import { styledViewportOf } from "../observers/viewport-changes.ts";
import type { Declaration } from "../properties/declaration-block.ts";
import { shareOf } from "../properties/shorthands.ts";
import { isCustomProperty, isLogical, mirrored, PROPERTIES } from "../properties/table.ts";
import { statedSchemesOf } from "../values/color-scheme.ts";
import { computeValue, type ValueContext } from "../values/compute.ts";
import { isWideKeyword, needsSubstitution, specifiedValue } from "../values/specified.ts";
import { DEFAULT_FONT_SIZE } from "../values/units.ts";
import type { DeclaredValues } from "./declared-values.ts";
import { registeredByScript, type Registration } from "./registration.ts";
import { ruleIndexOf } from "./rule-index.ts";
import { substitute } from "./substitution.ts";

/** A page that animates by script makes a new style for every frame. */
const MAX_SHARED_CHILDREN = 200;
/** It stands for a custom property that has no value, which differs from an empty one. */
const NO_VALUE = "\0";
/** Their initial values depend on another of the element's. */
const DEPENDENT = /color$|^border-.*-width$|^overflow-[xy]$/;

const initialValues = new Map<string, string>();

function registrationsOf(document: Document): ReadonlyMap<string, Registration> {
  const [byRule, byScript] = [ruleIndexOf(document).registered, registeredByScript(document)];
  return byScript.size === 0 ? byRule : new Map([...byRule, ...byScript]);
}

/**
 * Values that are worked out when they are asked for. Elements that match the same rules under the same parent values share one,
 * so the rows of a long table cost no more than its first.
 */
export class ComputedValues implements ValueContext {
  readonly parent: ComputedValues | null;
  readonly declared: DeclaredValues;
  private readonly root: ComputedValues;
  private readonly document: Document;
  private readonly registered: ReadonlyMap<string, Registration>;
  private readonly known = new Map<string, string>();
  private children: Map<DeclaredValues, ComputedValues> | null = null;

  constructor(declared: DeclaredValues, parent: ComputedValues | null, document: Document) {
    this.declared = declared;
    this.parent = parent;
    this.root = parent?.root ?? this;
    this.document = document;
    this.registered = parent?.registered ?? registrationsOf(document);
    if (declared.setsDirection ? this.get("direction") === "rtl" : parent?.declared.isRtl) this.declared = declared.rightToLeft;
  }

  forChild(declared: DeclaredValues): ComputedValues {
    let child = (this.children ??= new Map()).get(declared);
    if (child) return child;
    if (this.children.size === MAX_SHARED_CHILDREN) this.children.clear();
    this.children.set(declared, (child = new ComputedValues(declared, this, this.document)));
    return child;
  }

  get fontSize(): number {
    return parseFloat(this.get("font-size"));
  }

  /** Within the root's own `font-size` it is the initial one. */
  get rootFontSize(): number {
    return this.parent || this.known.has("font-size") ? this.root.fontSize : DEFAULT_FONT_SIZE;
  }

  get viewport(): Size {
    return styledViewportOf(this.document);
  }

  get isDark(): boolean {
    const schemes = this.get("color-scheme");
    return isDarkOnly(schemes === "normal" ? statedSchemesOf(this.document).value : schemes);
  }

  /** Of a physical longhand. */
  get(property: string): string {
    let value = this.declared.constants.get(property) ?? this.known.get(property);
    if (value !== undefined) return value;
    value = isCustomProperty(property) ? this.computeVariable(property) : this.compute(property);
    (this.isConstant(property) ? this.declared.constants : this.known).set(property, value);
    return value;
  }

  variable(name: string): string | null {
    const value = this.get(name);
    return value === NO_VALUE ? null : value;
  }

  /** From the top down, so that no depth of nesting overflows the stack. */
  inherited(property: string): string {
    const { parent } = this;
    if (!parent) return isCustomProperty(property) ? this.initialVariable(property) : this.initial(property);
    if (parent.parent && !parent.known.has(property)) {
      const pending: ComputedValues[] = [];
      for (let above: ComputedValues | null = parent.parent; above && !above.known.has(property); above = above.parent) pending.push(above);
      for (let ancestor; (ancestor = pending.pop());) ancestor.get(property);
    }
    return parent.get(property);
  }

  /** What a declaration gives the longhand: a value, "inherit" or "initial". */
  specifiedBy(declaration: Declaration | null | undefined, property: string, userAgentDeclaration: () => Declaration | undefined): string {
    let value = declaration ? declaration.value : "unset";
    if (needsSubstitution(value)) {
      const substituted = substitute(value, this);
      value = (substituted && !needsSubstitution(substituted) && specifiedValue(declaration!.name, substituted)) || "unset";
    }
    if (value.startsWith("revert") && isWideKeyword(value)) return this.specifiedBy(userAgentDeclaration(), property, () => undefined);
    if (value === "unset") return PROPERTIES.get(property)?.inherited ? "inherit" : "initial";
    return shareOf(declaration!.name, value, this.declared.isRtl && isLogical(declaration!.name) ? mirrored(property) : property);
  }

  /** Most properties are neither declared nor inherited. */
  private isConstant(property: string): boolean {
    const isUndeclared = (each: string): boolean => this.declared.winner(each) === null;
    if (property === "overflow-x" || property === "overflow-y") return isUndeclared("overflow-x") && isUndeclared("overflow-y");
    return isUndeclared(property) && initialValues.has(property) && !PROPERTIES.get(property)?.inherited;
  }

  private compute(property: string): string {
    if (property === "overflow-x" || property === "overflow-y") return this.computeOverflow(property);
    const declaration = this.declared.winner(property);
    // `currentcolor` is inherited as such, and means each element's own colour.
    if (property === "-webkit-text-fill-color" && this.parent && this.specified(property, declaration) === "inherit") {
      const inherited = this.inherited(property);
      return inherited === this.parent.get("color") ? this.get("color") : inherited;
    }
    return this.computeAlone(property, declaration);
  }

  private specified(property: string, declaration: Declaration | null): string {
    if (declaration) return this.specifiedBy(declaration, property, () => this.declared.userAgentWinner(property));
    return PROPERTIES.get(property)?.inherited ? "inherit" : "initial";
  }

  private computeAlone(property: string, declaration = this.declared.winner(property)): string {
    const specified = this.specified(property, declaration);
    if (specified === "inherit") return this.inherited(property);
    return specified === "initial" ? this.initial(property) : computeValue(property, specified, this);
  }

  // https://drafts.csswg.org/css-overflow/#overflow-properties
  private computeOverflow(property: string): string {
    const [own, other] = [this.computeAlone(property), this.computeAlone(property === "overflow-x" ? "overflow-y" : "overflow-x")];
    if (other === "visible" || other === "clip") return own;
    return own === "visible" ? "auto" : own === "clip" ? "hidden" : own;
  }

  private initial(property: string): string {
    let value = initialValues.get(property);
    if (value !== undefined) return value;
    const written = PROPERTIES.get(property)?.initial ?? "";
    if (property === "color") return this.isDark ? "rgb(255, 255, 255)" : written;
    if (property === "font-size") return written;
    value = computeValue(property, specifiedValue(property, written) ?? written, this);
    if (!DEPENDENT.test(property) || written === "transparent") initialValues.set(property, value);
    return value;
  }

  private computeVariable(name: string): string {
    const value = this.declared.winner(name)?.value ?? "unset";
    if (value === "initial" || (value !== "inherit" && isWideKeyword(value) && this.registered.get(name)?.inherits === false))
      return this.initialVariable(name);
    if (isWideKeyword(value)) return this.inherited(name);
    if (!needsSubstitution(value)) return value;
    // One that refers to itself then finds no value.
    this.known.set(name, NO_VALUE);
    return substitute(value, this) ?? NO_VALUE;
  }

  private initialVariable(name: string): string {
    return this.registered.get(name)?.initial ?? NO_VALUE;
  }
}
