import { asciiLowercase, stripWhitespace } from "../../../base/strings.ts";

export type ScriptType = "classic" | "module" | "importmap";

const JAVASCRIPT = /^(?:(?:application|text)\/(?:x-)?(?:ecma|java)script|text\/(?:javascript1\.[0-5]|jscript|livescript))$/;

/** From the `type` and `language` attributes. Null for a block of data. */
export function scriptTypeOf(type: string | null, language: string | null): ScriptType | null {
  if (type === "" || (type === null && !language)) return "classic";
  const name = asciiLowercase(type === null ? `text/${language}` : stripWhitespace(type));
  return JAVASCRIPT.test(name) ? "classic" : name === "module" || name === "importmap" ? name : null;
}
