// ECMA-376, part 1, 18.3.1.10: a sheet may colour cells by a rule. The file does not say which cells that meets, so the rule is told.
import { shorten } from "../../text/words.ts";
import { isTrue, type XmlElement } from "./xml.ts";

const MAX_RULES = 20;
const MAX_FORMULA_LENGTH = 120;
const OPERATORS = new Map(
  Object.entries({
    equal: "is",
    notEqual: "is not",
    lessThan: "is under",
    lessThanOrEqual: "is at most",
    greaterThan: "is over",
    greaterThanOrEqual: "is at least",
    between: "is between",
    notBetween: "is not between",
    containsText: "contains",
    notContains: "does not contain",
    beginsWith: "begins with",
    endsWith: "ends with",
  }),
);

/** `looks` are those of the workbook's differential formats. `nameOf` gives words for a range, such as `B2:B9`. */
export function describeRules(sheet: XmlElement, looks: readonly string[], nameOf: (range: string) => string): string[] {
  const rules = sheet
    .all("conditionalFormatting")
    .flatMap((group) => group.all("cfRule").map((rule) => ({ rule, look: looks[Number(rule.attr("dxfId"))], range: group.attr("sqref") })))
    .filter(({ look, range }) => look && range);
  const lines = rules.slice(0, MAX_RULES).map(({ rule, look, range }) => `${look} by a rule, in ${nameOf(range!)}: ${conditionOf(rule)}`);
  return rules.length > MAX_RULES ? [...lines, `And ${rules.length - MAX_RULES} more rules`] : lines;
}

function conditionOf(rule: XmlElement): string {
  const formulas = rule.all("formula").map(({ text }) => shorten(text, MAX_FORMULA_LENGTH));
  const [operator, text] = [OPERATORS.get(rule.attr("operator") ?? ""), rule.attr("text")];
  if (operator)
    return `where the value ${operator} ${text ? `"${shorten(text, MAX_FORMULA_LENGTH)}"` : formulas.slice(0, 2).join(" and ")}`;
  switch (rule.attr("type")) {
    case "top10":
      return `the ${isTrue(rule.attr("bottom")) ? "lowest" : "highest"} ${Number(rule.attr("rank"))}${isTrue(rule.attr("percent")) ? "%" : ""}`;
    case "aboveAverage":
      return `values ${isTrue(rule.attr("aboveAverage") ?? "1") ? "over" : "under"} the average`;
    case "duplicateValues":
      return "values that stand twice";
    case "uniqueValues":
      return "values that stand once";
    default:
      return `where ${formulas[0]} holds`;
  }
}
