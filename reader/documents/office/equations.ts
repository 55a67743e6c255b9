// ECMA-376, part 1, 22.1: Office's formulas as TeX.
import { accented, fraction, literal, matrix, root, scripted, symbol } from "../../formulas/notation.ts";
import { escapeHtml } from "../common/html.ts";
import type { XmlElement } from "./xml.ts";

export function equationHtml(element: XmlElement): string {
  return `<math${element.name === "oMathPara" ? ' display="block"' : ""} alttext="${escapeHtml(texOf(element))}"></math>`;
}

function texOf(element: XmlElement | undefined): string {
  if (!element || element.name.endsWith("Pr") || element.name === "del") return "";
  const part = (name: string): string => texOf(element.child(name));
  const setting = (name: string): string | undefined => element.value(`${element.name}Pr`, name);
  switch (element.name) {
    case "t":
      return symbol(element.text.normalize("NFKC"));
    case "f":
      return fraction(part("num"), part("den"), setting("type") !== "noBar");
    case "rad":
      return root(part("e"), part("deg"));
    case "sSub":
    case "sSup":
    case "sSubSup":
      return scripted(part("e"), part("sub"), part("sup"));
    case "sPre":
      return scripted("", part("sub"), part("sup")) + part("e");
    case "nary":
      return `${scripted(setting("chr") ?? "∫", part("sub"), part("sup"))} ${part("e")}`;
    case "limLow":
      return scripted(part("e"), part("lim"), "");
    case "limUpp":
      return scripted(part("e"), "", part("lim"));
    case "acc":
    case "bar": {
      const [base, mark] = [part("e"), setting("chr") ?? (element.name === "bar" ? "¯" : "^")];
      return accented(base, mark) ?? scripted(base, "", literal(mark));
    }
    case "d":
      return (
        literal(setting("begChr") ?? "(") +
        element
          .all("e")
          .map(texOf)
          .join(setting("sepChr") ?? "|") +
        literal(setting("endChr") ?? ")")
      );
    case "m":
      return matrix(element.all("mr").map((row) => row.all("e").map(texOf)));
    case "eqArr":
      return matrix(element.all("e").map((row) => [texOf(row)]));
    default:
      return element.children.map(texOf).join(element.name === "oMathPara" ? " " : "");
  }
}
