// https://html.spec.whatwg.org/multipage/rendering.html#presentational-hints, and SVG's presentation attributes.
import { parseColor } from "../../../base/color.ts";
import { parseInteger } from "../../../base/strings.ts";
import type { ElementView } from "../../dom/element-view.ts";
import { HTML_NS, SVG_NS } from "../../dom/namespaces.ts";
import { findAncestor } from "../../dom/tree.ts";

/** Gives declarations for an attribute's value, or "". */
type Hint = (value: string, view: ElementView) => string;

const FONT_SIZES = ["x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large"];
const LIST_TYPES = new Map(Object.entries({ 1: "decimal", a: "lower-alpha", A: "upper-alpha", i: "lower-roman", I: "upper-roman" }));
const SVG_ATTRIBUTES =
  "color cursor display fill fill-opacity font-family font-size font-weight opacity overflow pointer-events stroke stroke-opacity stroke-width text-anchor visibility";

/** The value stays within its declaration. */
const declare = (property: string, value: string): string => (value && !/[;{}!\\]|\/\*/.test(value) ? `${property}:${value};` : "");

// https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#rules-for-parsing-dimension-values
function dimension(properties: string, ignoresZero = false): Hint {
  return (value) => {
    const [, number, percent] = /^\s*(\d+(?:\.\d+)?)(%?)/.exec(value) ?? [];
    return !number || (ignoresZero && Number(number) === 0)
      ? ""
      : properties.replace(/[a-z-]+ ?/g, (name) => declare(name.trim(), number + (percent || "px")));
  };
}

const color =
  (property: string): Hint =>
  (value) =>
    declare(property, legacyColorOf(value.trim()));

// https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#rules-for-parsing-a-legacy-colour-value
function legacyColorOf(value: string): string {
  if (value === "" || /^transparent$/i.test(value)) return "";
  if (/^([a-z]+|#[\da-f]{3})$/i.test(value) && parseColor(value)) return value;
  const digits = value
    .slice(0, 128)
    .replace(/^#/, "")
    .replace(/[^\da-f]/gi, "0");
  const length = Math.max(1, Math.ceil(digits.length / 3));
  let channels = [0, 1, 2].map((at) =>
    digits
      .slice(at * length, (at + 1) * length)
      .padEnd(length, "0")
      .slice(-8),
  );
  while (channels[0].length > 2 && channels.every((channel) => channel[0] === "0")) channels = channels.map((channel) => channel.slice(1));
  return `#${channels.map((channel) => channel.slice(0, 2).padStart(2, "0")).join("")}`;
}

const keyword = (value: string): string => value.trim().toLowerCase();
const textAlign: Hint = (value) => declare("text-align", keyword(value).replace(/^(center|middle)$/, "-webkit-center"));
const floatAlign: Hint = (value) =>
  declare(/^(left|right)$/.test(keyword(value)) ? "float" : "vertical-align", keyword(value).replace("absmiddle", "middle"));
const tableAlign: Hint = (value) =>
  keyword(value) === "center" ? "margin-left:auto;margin-right:auto;" : declare("float", keyword(value));
const border: Hint = (value, { localName }) => {
  const width = parseInteger(value) ?? Number(localName === "table");
  return width > 0 ? `border-width:${width}px;border-style:${localName === "table" ? "outset" : "solid"};` : "";
};
const fontSize: Hint = (value) => {
  const size = parseInteger(value);
  return size === null ? "" : declare("font-size", FONT_SIZES[Math.max(1, Math.min(7, /^\s*[-+]/.test(value) ? size + 3 : size)) - 1]);
};
const listType: Hint = (value) =>
  declare("list-style-type", LIST_TYPES.get(value) ?? (/^(none|disc|circle|square)$/i.test(value) ? value : ""));
/** The picture is never fetched, so its attributes are all that tells its shape. */
const imageWidth: Hint = (value, view) => {
  const [width, height] = [Number(value), Number(view.attr("height"))];
  return dimension("width")(value, view) + (width > 0 && height > 0 ? `aspect-ratio:auto ${width} / ${height};` : "");
};

const SIZE = { width: dimension("width"), height: dimension("height") };
const EMBEDDED = {
  ...SIZE,
  align: floatAlign,
  hspace: dimension("margin-left margin-right"),
  vspace: dimension("margin-top margin-bottom"),
};
const BACKGROUND = { bgcolor: color("background-color"), background: (value: string) => (value ? "background-image:url(picture);" : "") };
const IN_TABLE = { ...BACKGROUND, height: SIZE.height, align: textAlign, valign: (value: string) => declare("vertical-align", value) };

const HTML_HINTS = byName({
  img: { ...EMBEDDED, border, width: imageWidth },
  "embed object video": EMBEDDED,
  iframe: { ...EMBEDDED, frameborder: (value) => (parseInteger(value) ? "" : "border-width:0;") },
  "div p h1 h2 h3 h4 h5 h6": { align: textAlign },
  body: {
    ...BACKGROUND,
    text: color("color"),
    marginwidth: dimension("margin-left margin-right"),
    marginheight: dimension("margin-top margin-bottom"),
  },
  font: { color: color("color"), face: (value) => declare("font-family", value), size: fontSize },
  marquee: BACKGROUND,
  hr: { width: SIZE.width, size: SIZE.height },
  "ol ul li": { type: listType },
  table: {
    ...BACKGROUND,
    width: dimension("width", true),
    height: SIZE.height,
    align: tableAlign,
    border,
    cellspacing: dimension("border-spacing"),
  },
  "thead tbody tfoot tr": IN_TABLE,
  "td th": { ...IN_TABLE, width: dimension("width", true), nowrap: () => "white-space:nowrap;" },
  "col colgroup": { width: SIZE.width },
});

const svgLength = (value: string): string => (/^\s*[\d.]+\s*$/.test(value) ? `${value.trim()}px` : value);
const SVG_HINTS = new Map<string, Hint>(
  SVG_ATTRIBUTES.split(" ").map((name) => [name, (value) => declare(name, name === "font-size" ? svgLength(value) : value)]),
);
const SVG_ROOT_HINTS = new Map<string, Hint>([
  ...SVG_HINTS,
  ...["width", "height"].map((name): [string, Hint] => [name, (value) => declare(name, svgLength(value))]),
]);

function byName(hints: Record<string, Record<string, Hint>>): Map<string, Map<string, Hint>> {
  return new Map(
    Object.entries(hints).flatMap(([names, own]) => names.split(" ").map((name) => [name, new Map(Object.entries(own))] as const)),
  );
}

/** As the text of a block of declarations. */
export function hintsOf(view: ElementView): string {
  const { element, localName, attributeList } = view;
  let text = localName === "td" || localName === "th" ? hintsFromTable(view) : "";
  if (attributeList.length === 0) return text;
  const { namespaceURI } = element;
  const hints =
    namespaceURI === HTML_NS
      ? HTML_HINTS.get(localName)
      : namespaceURI !== SVG_NS
        ? undefined
        : localName === "svg"
          ? SVG_ROOT_HINTS
          : SVG_HINTS;
  if (hints) for (const { localName: name, value } of attributeList) text += hints.get(name)?.(value, view) ?? "";
  return text;
}

function hintsFromTable(cell: ElementView): string {
  const table = findAncestor(cell.element, ({ localName }) => localName === "table");
  if (!table?.attributeList.length) return "";
  const hasBorder = table.hasAttr("border") && parseInteger(table.attr("border")) !== 0;
  return dimension("padding")(table.attr("cellpadding") ?? "", cell) + (hasBorder ? "border-width:1px;border-style:inset;" : "");
}
