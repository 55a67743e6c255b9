// https://w3c.github.io/mathml-core/ as TeX.
import type { PageNode } from "../page/page-node.ts";
import { isNode } from "../page/tree.ts";
import { oneLine } from "../text/words.ts";
import { accented, fraction, literal, matrix, root, scripted, symbol } from "./notation.ts";

const MAX_DEPTH = 100;
const UNDRAWN = /^(annotation(-xml)?|mphantom|script|style)$/;
const VARIANTS = new Map([
  ["bold", "mathbf"],
  ["double-struck", "mathbb"],
  ["script", "mathcal"],
  ["fraktur", "mathfrak"],
]);

const isDrawn = (node: PageNode): boolean => !UNDRAWN.test(node.name) && node.style("display") !== "none";
const partsOf = (node: PageNode): PageNode[] => node.children().filter(isNode).filter(isDrawn);

export function texOfMathMl(node: PageNode, depth = 0): string {
  if (depth > MAX_DEPTH) return "…";
  const convert = (each: PageNode): string => texOfMathMl(each, depth + 1);
  if (node.name === "mtable") return matrix(partsOf(node).map((row) => partsOf(row).map(convert)));
  const parts = partsOf(node).map(convert);
  const [first = "", second = "", third = ""] = parts;
  const text = oneLine(
    node
      .children()
      .filter((child) => !isNode(child))
      .join(""),
  );
  switch (node.name) {
    case "mi": {
      const variant = VARIANTS.get(node.attr("mathvariant") ?? "");
      return variant ? `\\${variant}{${literal(text)}}` : symbol(text);
    }
    case "mtext":
    case "ms":
      return text || first ? `\\text{ ${literal(text)}${parts.join("")} }` : " ";
    case "mspace":
      return " ";
    case "mfrac":
      return fraction(first, second, parseFloat(node.attr("linethickness") ?? "") !== 0);
    case "msqrt":
      return root(inRow(parts), "");
    case "mroot":
      return root(first, second);
    case "msub":
    case "munder":
    case "msubsup":
    case "munderover":
      return scripted(first, second, third);
    case "mover":
      return accented(first, second) ?? scripted(first, "", second);
    case "msup":
      return scripted(first, "", second);
    case "mmultiscripts": {
      const at = partsOf(node).findIndex(({ name }) => name === "mprescripts");
      const before = at < 0 ? "" : scripted("", parts[at + 1] ?? "", parts[at + 2] ?? "");
      return before + (at === 1 ? first : scripted(first, second, third));
    }
    case "mfenced": {
      const separator = node.attr("separators")?.trim().slice(0, 1) ?? ",";
      return literal(node.attr("open") ?? "(") + parts.join(literal(separator)) + literal(node.attr("close") ?? ")");
    }
    case "menclose":
      return /strike/.test(node.attr("notation") ?? "") ? `\\cancel{${inRow(parts)}}` : inRow(parts);
    case "semantics":
    case "maction":
      return first;
    default:
      return symbol(text) + inRow(parts);
  }
}

/** Two numbers side by side are not one. */
const inRow = (parts: string[]): string =>
  parts.map((part, at) => (/^\d/.test(part) && /\d/.test(parts[at - 1]?.at(-1) ?? "") ? `\\,${part}` : part)).join("");
