// https://drafts.css-houdini.org/css-properties-values-api/#registered-custom-properties
import type { Document } from "../../dom/document.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { isCustomProperty } from "../properties/table.ts";
import { allSheetsChanged } from "../sheets/tree-sheets.ts";
import { parseComponents } from "../syntax/components.ts";
import { parseGrammar } from "../values/grammar.ts";
import { Matcher } from "../values/matcher.ts";
import { isWideKeyword, needsSubstitution } from "../values/specified.ts";

export interface Registration {
  inherits: boolean;
  initial: string | undefined;
}

export interface PropertyDefinition {
  name: string;
  syntax: string;
  inherits: boolean;
  initialValue?: string;
}

const TYPES =
  "length|number|percentage|length-percentage|color|image|url|integer|angle|time|resolution|transform-function|custom-ident|string";
const SYNTAX_COMPONENT = new RegExp(String.raw`^(<transform-list>|(<(${TYPES})>|-{0,2}[a-z_][\w-]*)[+#]?)$`, "i");

/** The document's registered property set. It wins over `@property` rules. */
export const registeredByScript = perDocument(() => new Map<string, Registration>());

// https://drafts.css-houdini.org/css-properties-values-api/#at-property-rule
export function registrationIn(body: string): Registration {
  return { inherits: !/inherits\s*:\s*false/.test(body), initial: /initial-value\s*:([^;]*)/.exec(body)?.[1].trim() };
}

// https://drafts.css-houdini.org/css-properties-values-api/#register-a-custom-property
export function registerProperty(document: Document, { name, syntax, inherits, initialValue }: PropertyDefinition): void {
  const registered = registeredByScript(document);
  if (!isCustomProperty(name)) throw new DOMException("A custom property's name starts with two hyphens.", "SyntaxError");
  if (registered.has(name)) throw new DOMException("The name has already been registered.", "InvalidModificationError");
  const initial = initialValue?.trim();
  if (syntax.trim() !== "*") checkInitialValue(syntax, initial ?? "");
  registered.set(name, { inherits, initial });
  allSheetsChanged(document);
}

function checkInitialValue(syntax: string, initial: string): void {
  if (!syntax.split("|").every((each) => SYNTAX_COMPONENT.test(each.trim()) && !isWideKeyword(each.trim())))
    throw new DOMException("The syntax is not that of a custom property.", "SyntaxError");
  const components = needsSubstitution(initial) ? null : parseComponents(initial);
  if (!components?.length || !new Matcher().accepts(parseGrammar(syntax.toLowerCase()), components))
    throw new DOMException("The initial value does not fit the syntax.", "SyntaxError");
}
