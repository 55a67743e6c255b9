// https://drafts.csswg.org/css-conditional/#at-supports
import { DeclarationBlock } from "../properties/declaration-block.ts";
import { parseSelectorList } from "../selectors/parse.ts";
import { evaluateCondition } from "./logic.ts";

export function supportsCondition(condition: string): boolean {
  return evaluateCondition(condition, (term) => {
    const selector = term.match(/^selector\(([^]*)\)$/i)?.[1];
    return selector === undefined ? DeclarationBlock.parse(term).declarations.size === 1 : parseSelectorList(selector)?.length === 1;
  });
}
