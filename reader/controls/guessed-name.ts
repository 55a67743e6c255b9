// A name for a control that has none: an icon with no text, or a bare field.
import type { PageNode } from "../page/page-node.ts";
import { sideOf } from "../page/pixels.ts";
import { descendantText, findDrawnDescendant, isNode, referencedBy } from "../page/tree.ts";
import { oneLine, shorten } from "../text/words.ts";
import { findBranch, lineageOf, type Branch } from "../tree/branch.ts";
import { takesText, type Control } from "../tree/control.ts";
import { authoredName, nameFromContent } from "./accessible-name.ts";
import { placeOfHandle } from "./handles.ts";
import { iconNameIn, MAX_ICON_SIZE, signNameIn } from "./icons.ts";

const MAX_LENGTH = 40;
const MAX_TIP_LENGTH = 80;
const MAX_STEPS_TO_REGION = 6;
const MAX_STEPS_TO_CANVAS = 3;
/** Where the common scripts for tooltips keep their text. */
const TIPS =
  "title tooltip data-title data-tooltip data-tooltip-content data-tip data-tippy-content data-original-title data-bs-title data-bs-original-title mattooltip data-qtip".split(
    " ",
  );
/** Where a script looks up which seat, colour or country was pressed. */
const DATA_NAMES = ["data-name", "data-label", "data-seat", "data-color", "data-colour", "data-code"];
const SHAPE_NAMES = new Map(Object.entries({ rect: "rectangle", circle: "circle", ellipse: "ellipse", polygon: "polygon" }));
const ACTION_WORD =
  /(?<![a-z])(close|dismiss|delete|remove|destroy|clear|edit|add|search|menu|next|prev|previous|back|play|pause|copy|share|expand|expander|collapse|toggle|submit|send|save|settings|more|sort|filter|refresh|upload|download|help|star|like|print|undo|redo|backdrop|overlay)(?![a-z])/i;
const OPENER_WORD = /(?<![a-z])(trigger|picker)(?![a-z])/i;
const MAX_TELLING_CLASSES = 3;
const TELLING_CLASS = /^[a-z][a-zA-Z_-]{4,}$/;
const LOOKS_CLASS =
  /^(css|sc|jsx|svelte|ng|tw|is|has|text|bg|flex|inline|items|justify|cursor|form|[wh]|[mp][trblxy]?|min|max|gap|border|rounded|shadow|font|transition|outline|appearance|accent|col|d|link)-|^btn-(default|primary|secondary|light|dark|link|outline.*)$|^(form|input|field|button|icon|active|block|hidden|absolute|relative|rounded|primary|small|large)$/;
/** A kit's prefix, and then only what kind of control it is. */
const KIND_CLASS = /^[a-z]{1,4}([-_]+(checkbox|radio|native|control|text|input|original|inner))+$/;
/** styled-components gives an element a class of its own making, beside one that says so. */
const HASH = /^[a-zA-Z]{5,7}$/;
const UNTELLING_VALUE = /^(on|true|1)?$|[\da-f]{8}-[\da-f]{4}|[\da-f]{16}/i;
const MADE_UP_ID = /\d{3}|^[a-z]{1,2}-?\d+$|[:«]|^_r_|ui-id-\d|^(ext|ember|mui|radix|react|headlessui|reka|base-ui|rc|ng|mat|el)[-_\d]/i;

export function guessName({ node, branch, kind }: Control): string {
  // What an editable region holds is its value.
  const hasContent = !node.is("editingHost");
  const tip = tipOf(node) || tipOf(hasContent ? findDrawnDescendant(node, (each) => tipOf(each) !== "") : null) || tipOf(wrapperOf(branch));
  if (tip) return shorten(tip, MAX_TIP_LENGTH);
  if (hasContent && node.takesDrops && !/^(a|button|input|textarea)$/.test(node.name)) return "drop zone";
  const region = kind === "textarea" && (branch.isConcealed || !hasContent) ? nameOfRegion(branch) : "";
  if (region) return shorten(region, MAX_TIP_LENGTH);
  if (placeOfHandle(node)) return "slider";
  const href = node.attr("href");
  const fromAddress = href && !/^(#|javascript:)/.test(href) ? nameFromAddress(node.document.resolve(href)) : "";
  const icon = hasContent ? iconNameIn(node) : "";
  const isFileName = findDrawnDescendant(node, ({ name }) => name === "img") !== null;
  const byLooks = isFileName ? fromAddress || icon : icon || fromAddress;
  return shorten(
    oneLine(
      iconOfLabel(node) ||
        nameInForm(node) ||
        byLooks ||
        hiddenCaptionOf(node) ||
        nameInData(node) ||
        nameInCode(node) ||
        (hasContent && nameOfDrawing(node)) ||
        tellingClassOf(node) ||
        describedBy(node) ||
        nameOfLastResort(node),
    ),
    MAX_LENGTH,
  );
}

/** A small canvas is an icon, of which nothing can be told. */
function nameOfDrawing(node: PageNode): string {
  const canvas = node.name === "canvas" ? node : findDrawnDescendant(node, ({ name }) => name === "canvas", MAX_STEPS_TO_CANVAS);
  return canvas && sideOf(canvas, "width") > MAX_ICON_SIZE ? "canvas" : signNameIn(node);
}

/** A switch between a grid and a list is two radios, each drawn as an icon. A tick says nothing of what it is for. */
function iconOfLabel(field: PageNode): string {
  const [label] = field.attr("type") === "radio" && UNTELLING_VALUE.test(field.attr("value") ?? "") ? field.labels() : [];
  const name = label ? iconNameIn(label) : "";
  return /check|circle|dot|radio|star/.test(name) ? "" : name;
}

/** The choices of a group have one name, and differ in their values. */
function nameInForm(node: PageNode): string {
  const value = /^(radio|checkbox)$/i.test(node.attr("type") ?? "") ? (node.attr("value") ?? "") : "";
  const name = node.attr("name") ?? "";
  if (value === name || UNTELLING_VALUE.test(value)) return name;
  return name && !MADE_UP_ID.test(name) ? `${shorten(name, MAX_LENGTH / 2)} ${value}` : value;
}

const nameInData = (node: PageNode): string =>
  DATA_NAMES.map((name) => node.attr(name)).find((value) => value && !/^#|[({]/.test(value)) ?? "";

export const nameOfLastResort = (node: PageNode): string =>
  node.attr("class")?.match(OPENER_WORD)?.[0] ?? SHAPE_NAMES.get(node.name) ?? "unlabelled";

/** Whether its label says no more than what kind of thing it is, or that it has none. */
export const isMakeshift = ({ node, label }: Control): boolean => label === nameOfLastResort(node) || node.classes.names.includes(label);

/** An editor makes its own field, so its author can name only a box around it. */
function nameOfRegion(editor: Branch): string {
  const region = lineageOf(editor.parent)
    .slice(0, MAX_STEPS_TO_REGION)
    .find(({ node }) => authoredName(node) !== "");
  const isRival = (each: Branch): boolean => each !== editor && each.control !== null && takesText(each.control.kind);
  return region && !findBranch(region, isRival) ? authoredName(region.node) : "";
}

/** A toolbar may hide its captions on a wide screen. */
function hiddenCaptionOf(node: PageNode): string {
  const isButton = !/^(select|textarea)$/.test(node.name) && !node.is("editingHost");
  const spans = isButton ? node.children().filter((child) => isNode(child) && child.name === "span") : [];
  return spans.length === 1
    ? descendantText(spans[0] as PageNode)
        .slice(0, MAX_LENGTH * 4)
        .trim()
    : "";
}

/** The parent, if it holds nothing else. */
function wrapperOf({ parent }: Branch): PageNode | null {
  return parent && parent.children.length <= 3 && parent.controlCount === 1 && parent.textLength === 0 ? parent.node : null;
}

function nameInCode(node: PageNode): string {
  // The box in each row is told by its row, and not by its place.
  const serial = node.attr("type") === "checkbox" ? /(?<=[a-z]{3})[-_]\d+$/i : "";
  const [id, testId] = ["id", "data-testid"].map((name) => node.attr(name)?.replace(serial, ""));
  const [inner] = node.children().filter(isNode);
  const action = node.attr("class")?.match(ACTION_WORD)?.[1] ?? inner?.attr("class")?.match(/(ham)?burger/)?.[0];
  const byRole = node.attr("role")?.match(/^(slider|switch|spinbutton|combobox)$/)?.[0];
  return (id && !MADE_UP_ID.test(id) && id) || action || testId || node.attr("data-action") || byRole || "";
}

function tellingClassOf({ classes: { names } }: PageNode): string {
  // Many classes are a kit's utilities, and say nothing of the element.
  const isHash = (name: string): boolean => HASH.test(name) && names.some((each) => /(^|-)sc-/.test(each));
  const tells = (name: string): boolean => TELLING_CLASS.test(name) && !LOOKS_CLASS.test(name) && !KIND_CLASS.test(name) && !isHash(name);
  return (names.length <= MAX_TELLING_CLASSES && names.find(tells)) || "";
}

function tipOf(node: PageNode | null): string {
  for (const name of node ? TIPS : []) {
    const tip = oneLine(node!.attr(name)?.slice(0, MAX_TIP_LENGTH * 4) ?? "");
    if (tip && !/^(true|false)$|[<{]/.test(tip)) return tip;
  }
  return "";
}

const describedBy = (node: PageNode): string => referencedBy(node, "aria-describedby", 1).map((each) => nameFromContent(each))[0];

function nameFromAddress(url: URL | null): string {
  return url?.pathname.split("/").findLast((segment) => /[a-z]{3}/i.test(segment)) ?? url?.hostname ?? "";
}
