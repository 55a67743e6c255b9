// https://drafts.csswg.org/css-conditional/#at-supports
import { findDelimiter } from "../syntax/scan.ts";
import { DeclarationBlock } from "../properties/declaration-block.ts";
import { parseSelectorList } from "../selectors/parse.ts";
import { evaluateCondition } from "./logic.ts";

const AT_RULE =
  /^@(container|counter-style|font-face|import|keyframes|layer|media|namespace|page|property|scope|starting-style|supports|view-transition)$/i;

export function supportsCondition(condition: string): boolean {
  return evaluateCondition(condition, (term) => {
    const [, name = "", argument] = term.match(/^([a-z-]+)\(([^]*)\)$/i) ?? [];
    if (name.toLowerCase() === "selector") return parseSelectorList(argument)?.length === 1;
    if (name.toLowerCase() === "at-rule") return AT_RULE.test(argument.trim());
    return findDelimiter(term, 0, ";") === term.length && DeclarationBlock.parse(term).declarations.length === 1;
  });
}
