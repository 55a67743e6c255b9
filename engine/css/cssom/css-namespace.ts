import { canonicalName } from "../properties/table.ts";
import { DeclarationBlock } from "../properties/declaration-block.ts";
import { currentWindow } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { registeredByScript } from "../cascade/registrations.ts";
import { supportsCondition } from "../conditions/supports.ts";
import { treeSheetsChanged } from "../sheets/tree-sheets.ts";
import { escapeIdentifier } from "../syntax/escapes.ts";

// https://drafts.csswg.org/cssom/#namespacedef-css
export class CSS extends PlatformObject {
  static escape(name: string): string {
    return escapeIdentifier(name);
  }

  // https://drafts.css-houdini.org/css-properties-values-api/#the-registerproperty-function
  // Departure: as with `@property`, no value is checked against the syntax.
  static registerProperty({ name, inherits, initialValue }: { name: string; inherits: boolean; initialValue?: string }): void {
    const { document } = currentWindow();
    if (!name.startsWith("--")) throw new DOMException("The name of a custom property starts with two hyphens.", "SyntaxError");
    if (registeredByScript(document).has(name)) throw new DOMException("The property is already registered.", "InvalidModificationError");
    registeredByScript(document).set(name, { inherits, initial: initialValue });
    treeSheetsChanged(document);
  }

  static supports(conditionOrProperty: string, value?: string): boolean {
    if (value === undefined) return supportsCondition(`(${conditionOrProperty})`);
    const name = canonicalName(conditionOrProperty);
    return name !== null && new DeclarationBlock().set(name, value.trim(), false);
  }
}
