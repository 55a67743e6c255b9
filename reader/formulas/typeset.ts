// Finds the source of a formula that a page draws: in its MathML, in an attribute, or in its picture's text or address.
import { perClassList } from "../../base/class-lists.ts";
import type { PageNode } from "../page/page-node.ts";
import { descendantText, findDescendant, isNode } from "../page/tree.ts";
import { texOfMathMl } from "./mathml.ts";
import { formula, hasTexSyntax, texSpansIn } from "./tex.ts";

const FORMULA_CLASSES = new Set([
  "katex",
  "katex-display",
  "mwe-math-element",
  "MathJax",
  "MathJax_SVG",
  "MathJax_CHTML",
  "MathJax_Preview",
]);
const SOURCE_ATTRIBUTES = ["data-math", "data-tex", "data-latex", "data-formula", "data-equation", "data-expr"];
const PICTURE_CLASS = /^(math|equation|formula)$|(^|[-_])(la)?tex($|[-_])|-(formula|equation)$|math-fallback/i;
const MAX_SOURCE_LENGTH = 5000;

const hasFormulaClass = perClassList((names) => names.some((name) => FORMULA_CLASSES.has(name)));

export const isFormula = ({ name, classes }: PageNode): boolean => name === "math" || name === "mjx-container" || hasFormulaClass(classes);

/** Null if it has no source, and its content is to be read. */
export function formulaFor(node: PageNode): string | null {
  if (hasScriptedSource(node)) return "";
  const math = node.name === "math" ? node : findDescendant(node, ({ name }) => name === "math");
  const annotation = math && findDescendant(math, (each) => each.name === "annotation" && /tex/i.test(each.attr("encoding") ?? ""));
  const stated = annotation ? descendantText(annotation) : (sourceAround(node) ?? math?.attr("alttext"));
  const source = stated || (math && texOfMathMl(math));
  const isDisplay = /^(block|true)$/.test((math ?? node).attr("display") ?? "") || node.classes.names.includes("katex-display");
  return source ? formula(source, isDisplay) : null;
}

/** MathJax 2 draws a formula, or its preview, just before the script that has its source. */
function hasScriptedSource(node: PageNode): boolean {
  const id = node.attr("id")?.match(/^(.+)-Frame$/)?.[1];
  return id ? node.findById(id)?.attr("type")?.startsWith("math/tex") === true : node.classes.names.includes("MathJax_Preview");
}

/** On the element, on its first child, or on a wrapper that holds nothing else. */
function sourceAround(node: PageNode): string | undefined {
  for (const each of [node, node.parent, node.parent?.parent, node.children().find(isNode)]) {
    const source = each && SOURCE_ATTRIBUTES.map((name) => each.attr(name)).find(Boolean);
    if (!source || source.length > MAX_SOURCE_LENGTH) continue;
    if (each === node || each.parent === node || (holdsOneThing(each) && holdsOneThing(node.parent!))) return source;
  }
}

const holdsOneThing = (node: PageNode): boolean => node.children().filter((child) => isNode(child) || child.trim()).length === 1;

/** Null if the picture is no formula. */
export function formulaInPicture(image: PageNode): string | null {
  const text = (image.attr("alt") || sourceAround(image) || sourceInAddress(image.attr("src") ?? "")).trim();
  if (!text || text.length > MAX_SOURCE_LENGTH) return null;
  const [span] = texSpansIn(text);
  if (span?.start === 0 && span.end === text.length) return span.markdown;
  const isTex = /\\[a-zA-Z]+\s?[{_^]|[_^]\{/.test(text) || image.classes.names.some((name) => PICTURE_CLASS.test(name));
  return isTex || !image.attr("alt") ? formula(text, false) : null;
}

/** A service that draws formulas takes one as its query. */
function sourceInAddress(address: string): string {
  if (!/tex|math|equation/i.test(address.slice(0, 100).split("?")[0])) return "";
  const query = /\?(?:(?:la)?tex=|math=|formula=)?([^&#]+)/i.exec(address)?.[1];
  const source = query ? new URLSearchParams(`q=${query.replaceAll("+", /^[^?]*\?\w{3,}=/.test(address) ? " " : "%2B")}`).get("q")! : "";
  return hasTexSyntax(source) ? source : "";
}
