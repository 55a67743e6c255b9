// https://drafts.css-houdini.org/css-properties-values-api/#determining-registration
import type { Document } from "../../dom/document.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { type Registration, ruleIndexOf } from "./rule-index.ts";

export const registeredByScript = perDocument(() => new Map<string, Registration>());

/** A script's registration of a custom property wins over a sheet's. */
export function registrationsOf(document: Document): ReadonlyMap<string, Registration> {
  const [bySheets, byScript] = [ruleIndexOf(document).registered, registeredByScript(document)];
  return byScript.size === 0 ? bySheets : new Map([...bySheets, ...byScript]);
}
