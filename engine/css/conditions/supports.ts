// https://drafts.csswg.org/css-conditional/#at-supports
import { findDelimiter } from "../syntax/scan.ts";
import { DeclarationBlock } from "../properties/declaration-block.ts";
import { parseSelectorList } from "../selectors/parse.ts";
import { evaluateCondition } from "./logic.ts";

const AT_RULE =
  /^@(container|counter-style|font-face|import|keyframes|layer|media|namespace|page|property|scope|starting-style|supports|view-transition)$/i;

const KNOWN = new Map([
  ["at-rule", AT_RULE],
  ["font-format", /^(collection|opentype|truetype|woff2?)$/i],
  ["font-tech", /^(features-(opentype|aat)|color-(colrv[01]|sbix|cbdt)|variations|palettes)$/i],
]);

export function supportsCondition(condition: string): boolean {
  return evaluateCondition(condition, (term) => {
    const [, name = "", argument] = term.match(/^([a-z-]+)\(([^]*)\)$/i) ?? [];
    if (name.toLowerCase() === "selector") return parseSelectorList(argument)?.length === 1;
    const known = KNOWN.get(name.toLowerCase());
    if (known) return known.test(argument.trim());
    return findDelimiter(term, 0, ";") === term.length && DeclarationBlock.parse(term).declarations.length === 1;
  });
}
