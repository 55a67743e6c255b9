// The sizes of form controls, near to Chromium's. https://html.spec.whatwg.org/multipage/rendering.html#widgets
import { parseInteger } from "../../../base/strings.ts";
import type { Element } from "../../dom/element.ts";
import { isHtml } from "../../dom/node-types.ts";
import { filterDescendants } from "../../dom/tree.ts";
import { maxOf } from "../geometry.ts";
import type { BoxStyle } from "../style/box-style.ts";
import type { TextStyle } from "../style/text-style.ts";
import type { NaturalSize } from "./natural-size.ts";

const FIXED_INPUTS = new Map([
  ["checkbox", [13, 13]],
  ["radio", [13, 13]],
  ["range", [129, 16]],
  ["color", [44, 23]],
]);
const INPUT_WIDTHS_IN_EMS = new Map(Object.entries({ date: 9, time: 7.4, "datetime-local": 15.5, month: 11.3, week: 10.7, file: 19 }));
const BUTTON_LABELS = new Map(Object.entries({ submit: "Submit", reset: "Reset", button: "" }));
/** A text field is `size` average characters wide, and this much more. */
const [CHARACTER_EMS, FIELD_SPARE_EMS] = [0.525, 2.325];
const [ARROW_WIDTH, SCROLLBAR_WIDTH, OPTION_PADDING] = [16, 15, 4];

const control = (width: number, height: number, baseline?: NaturalSize["baseline"]): NaturalSize => ({
  width,
  height,
  isControl: true,
  baseline,
});

function countOf(element: Element, attribute: string, standard: number): number {
  const count = parseInteger(element.attr(attribute));
  return count !== null && count > 0 && count < 2 ** 31 ? count : standard;
}

export function naturalSizeOfControl(element: Element, style: BoxStyle): NaturalSize | null {
  switch (element.localName) {
    case "input":
      return inputSizeOf(element, style.text);
    case "select":
      return selectSizeOf(element, style);
    case "textarea": {
      const width = Math.ceil(countOf(element, "cols", 20) * style.text.widthOf("0")) + SCROLLBAR_WIDTH;
      return control(width, countOf(element, "rows", 2) * style.text.lineHeight);
    }
    case "progress":
      return control(10 * style.text.fontSize, style.text.fontSize);
    case "meter":
      return control(5 * style.text.fontSize, style.text.fontSize);
    default:
      return null;
  }
}

function inputSizeOf(element: Element, text: TextStyle): NaturalSize {
  const type = element.attr("type")?.toLowerCase() ?? "text";
  const fixed = FIXED_INPUTS.get(type);
  if (fixed) return control(fixed[0], fixed[1], "border");
  const label = BUTTON_LABELS.get(type);
  if (label !== undefined) return { ...control(text.widthOf(element.attr("value") ?? label), text.lineHeight, "text"), isButton: true };
  const ems = INPUT_WIDTHS_IN_EMS.get(type) ?? countOf(element, "size", 20) * CHARACTER_EMS + FIELD_SPARE_EMS;
  return control(Math.round(ems * text.fontSize), text.lineHeight + (type === "file" ? 6 : 0), "text");
}

function selectSizeOf(element: Element, style: BoxStyle): NaturalSize {
  const { text } = style;
  const options = filterDescendants(element, (node) => isHtml(node, "option"));
  const width = Math.ceil(maxOf(options, ({ label }) => text.widthOf(label))) + OPTION_PADDING;
  const rows = countOf(element, "size", element.hasAttr("multiple") ? 4 : 1);
  const rowHeight = text.ascent + text.descent + 2;
  if (rows > 1) return control(width, rows * rowHeight);
  return style.get("appearance") === "none" ? control(width, text.lineHeight, "text") : control(width + ARROW_WIDTH, rowHeight, "text");
}
