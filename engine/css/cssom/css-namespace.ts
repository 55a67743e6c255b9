import { canonicalName } from "../properties/table.ts";
import { DeclarationBlock } from "../properties/declaration-block.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { currentWindow } from "../../webidl/current.ts";
import { registerProperty, type PropertyDefinition } from "../cascade/registration.ts";
import { supportsCondition } from "../conditions/supports.ts";
import { escapeIdentifier } from "../syntax/escapes.ts";
import { HighlightRegistry } from "./highlight.ts";

// https://drafts.csswg.org/cssom/#namespacedef-css
export class CSS extends PlatformObject {
  static get highlights(): HighlightRegistry {
    return currentWindow().singleton(HighlightRegistry);
  }

  static escape(name: string): string {
    return escapeIdentifier(name);
  }

  static registerProperty(definition: PropertyDefinition): void {
    registerProperty(currentWindow().document, definition);
  }

  static supports(conditionOrProperty: string, value?: string): boolean {
    if (value === undefined) return supportsCondition(`(${conditionOrProperty})`);
    const name = canonicalName(conditionOrProperty);
    return name !== null && new DeclarationBlock().set(name, value.trim(), false);
  }
}
