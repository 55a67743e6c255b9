// https://drafts.csswg.org/css-conditional/#at-supports
import { findDelimiter } from "../syntax/scan.ts";
import { DeclarationBlock } from "../properties/declaration-block.ts";
import { parseSelectorList } from "../selectors/parse.ts";
import { evaluateCondition } from "./logic.ts";

export function supportsCondition(condition: string): boolean {
  return evaluateCondition(condition, (term) => {
    const [, name = "", argument] = term.match(/^([a-z-]+)\(([^]*)\)$/i) ?? [];
    if (name.toLowerCase() === "selector") return parseSelectorList(argument)?.length === 1;
    return findDelimiter(term, 0, ";") === term.length && DeclarationBlock.parse(term).declarations.length === 1;
  });
}
