// The commands of `execCommand` that format an editable region, by their names in lower case.
import { asciiLowercase } from "../../../base/strings.ts";
import type { Element } from "../../dom/element.ts";
import type { Range } from "../../dom/ranges/range.ts";
import {
  align,
  alignmentAt,
  BLOCK_NAMES,
  blockNameAt,
  formatBlock,
  indent,
  isInList,
  type ListName,
  outdent,
  toggleList,
} from "./block-formats.ts";
import { selectLeaves } from "./formatting-tree.ts";
import * as inline from "./inline-formats.ts";
import { insertNodes } from "./region-edits.ts";

export interface FormatCommand {
  /** https://w3c.github.io/input-events/#interface-InputEvent-Attributes */
  readonly inputType: string;
  /** Whether it can do anything with a value. */
  accepts?(value: string): boolean;
  run(range: Range, host: Element, value: string): void;
  state?(range: Range, host: Element): boolean;
  isIndeterminate?(range: Range, host: Element): boolean;
  value?(range: Range, host: Element): string;
}

const isGiven = (value: string): boolean => value !== "";
const blockNameIn = (value: string): string => asciiLowercase(value).replace(/^<(.*)>$/, "$1");

function toggle(inputType: string, format: inline.InlineFormat): FormatCommand {
  const state = (range: Range, host: Element): boolean => inline.extentOf(range, host, format) === "all";
  return {
    inputType,
    state,
    isIndeterminate: (range, host) => inline.extentOf(range, host, format) === "some",
    run: (range, host) => inline.setFormat(range, host, format, state(range, host) ? null : ""),
  };
}

const valued = (inputType: string, format: inline.InlineFormat): FormatCommand => ({
  inputType,
  accepts: isGiven,
  run: (range, host, value) => inline.setFormat(range, host, format, value),
  value: (range, host) => inline.valueOf(range, host, format),
});

const list = (inputType: string, name: ListName): FormatCommand => ({
  inputType,
  run: (range, host) => toggleList(range, host, name),
  state: (range, host) => isInList(range, host, name),
});

const justify = (inputType: string, alignment: string): FormatCommand => ({
  inputType,
  run: (range, host) => align(range, host, alignment),
  state: (range, host) => alignmentAt(range, host) === alignment,
});

/** At a caret, the address is the link's text too. */
function createLink(range: Range, host: Element, address: string): void {
  if (!range.collapsed) return inline.setFormat(range, host, inline.LINK, address);
  const link = host.nodeDocument.createHtmlElement("a");
  link.setAttr("href", address);
  link.append(address);
  insertNodes(range, host, link);
  selectLeaves([link.firstChild!]);
}

function insertImage(range: Range, host: Element, address: string): void {
  const image = host.nodeDocument.createHtmlElement("img");
  image.setAttr("src", address);
  insertNodes(range, host, image);
}

const insertRule = (range: Range, host: Element): void => insertNodes(range, host, host.nodeDocument.createHtmlElement("hr"));

export const FORMAT_COMMANDS = new Map<string, FormatCommand>([
  ["bold", toggle("formatBold", inline.BOLD)],
  ["italic", toggle("formatItalic", inline.ITALIC)],
  ["underline", toggle("formatUnderline", inline.UNDERLINE)],
  ["strikethrough", toggle("formatStrikeThrough", inline.STRIKETHROUGH)],
  ["subscript", toggle("formatSubscript", inline.SUBSCRIPT)],
  ["superscript", toggle("formatSuperscript", inline.SUPERSCRIPT)],
  ["forecolor", valued("formatFontColor", inline.COLOR)],
  ["backcolor", valued("formatBackColor", inline.HIGHLIGHT)],
  ["hilitecolor", valued("formatBackColor", inline.HIGHLIGHT)],
  ["fontname", valued("formatFontName", inline.FONT_NAME)],
  ["fontsize", valued("", inline.FONT_SIZE)],
  ["removeformat", { inputType: "formatRemove", run: inline.removeFormats }],
  ["createlink", { inputType: "insertLink", accepts: isGiven, run: createLink }],
  ["unlink", { inputType: "", run: inline.unlink }],
  ["insertimage", { inputType: "", accepts: isGiven, run: insertImage }],
  ["inserthorizontalrule", { inputType: "insertHorizontalRule", run: insertRule }],
  ["insertunorderedlist", list("insertUnorderedList", "ul")],
  ["insertorderedlist", list("insertOrderedList", "ol")],
  ["justifyleft", justify("formatJustifyLeft", "left")],
  ["justifycenter", justify("formatJustifyCenter", "center")],
  ["justifyright", justify("formatJustifyRight", "right")],
  ["justifyfull", justify("formatJustifyFull", "justify")],
  ["indent", { inputType: "formatIndent", run: indent }],
  ["outdent", { inputType: "formatOutdent", run: outdent }],
  [
    "formatblock",
    {
      inputType: "",
      accepts: (value) => BLOCK_NAMES.test(blockNameIn(value)),
      run: (range, host, value) => formatBlock(range, host, blockNameIn(value)),
      value: blockNameAt,
    },
  ],
]);
