// From what an agent gives as a target to the one thing that it means, or to an error.
import { LecternError } from "../../base/errors.ts";
import type { Layer, PageNode, Rectangle } from "../../reader/page/page-node.ts";
import { closestNode } from "../../reader/page/tree.ts";
import { type Branch, closestBranch, findBranch, lineageOf, textOf } from "../../reader/tree/branch.ts";
import type { Control } from "../../reader/tree/control.ts";
import { modalDialogs } from "../../reader/views/dialogs.ts";
import { selectMain } from "../../reader/views/main.ts";
import type { Spot } from "../driver/page-driver.ts";
import { areOne, isLabelled, lookUp, nameOf, type Target } from "../reading/lookup.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import type { ControlName } from "../requests/tab-request.ts";
import { captionAround, type Place, placesOf } from "./words.ts";

/** `control` is what a click on it would press: a stand-in, where that has no number. */
export interface Aim extends Target {
  spot: Spot;
  node: PageNode;
}

type Point = NonNullable<Spot["offset"]>;

const MAX_STEPS_UP = 3;
const MAX_CAPTION = 80;
const MAX_LISTED = 5;
const MAX_CONTEXT = 60;

const refusal = (message: string, quoted?: string): LecternError => new LecternError("bad_argument", message, quoted);

export const aimOf = (target: Target): Aim => ({ ...target, spot: { id: target.control.id }, node: target.control.node });

export function findTarget(shown: ShownPage, given: ControlName, numbersOf: string | undefined): Aim {
  if (typeof given === "number") return aimOf(lookUp(shown, "link", given, numbersOf));
  const text = given.trim();
  const [, prefix, digits] = /^(f?)([1-9]\d*)$/.exec(text) ?? [];
  const series = prefix ? "field" : "link";
  if (digits === undefined) return byWords(shown, text);
  const places = find(shown, text).filter(({ isWhole }) => isWhole || !prefix);
  if (places.length === 0 && (prefix || shown.numbering.hasIssued(series, Number(digits))))
    return aimOf(lookUp(shown, series, text, numbersOf));
  if (!shown.numbering.hasIssued(series, Number(digits))) return byWords(shown, text);
  const { id } = shown.numbering.identityOf(series, Number(digits)) ?? {};
  if (places.every(({ branch }) => controlAt(shown, branch.node, branch).id === id)) return aimOf(lookUp(shown, series, text, numbersOf));
  const other = prefix ? "the field's label" : `the number ${digits}, not a string, for the link`;
  throw refusal(
    `That is both a ${series}'s number and words on the page, so nothing was done. Give ${other}, or "'${text}'" for the words.`,
  );
}

/** For a move in pixels, as in "+200,-40": whatever is that far from the middle of `from`. */
export function findMoved(shown: ShownPage, from: Aim, given: ControlName | undefined): Aim | undefined {
  const [, right, down] = /^([+-]\d{1,5}), ?([+-]?\d{1,5})$/.exec(String(given).trim()) ?? [];
  if (right === undefined) return undefined;
  const { document, rectangle } = from.node;
  const point = { x: middleOf(rectangle).x + Number(right), y: middleOf(rectangle).y + Number(down) };
  const node = document.layersAt(point.x, point.y).find(takesPointer)?.node ?? document.root;
  return { control: controlAt(shown, node), name: "the place to drop it", spot: spotAt(node, point), node };
}

const takesPointer = (layer: Layer): boolean => layer.style("pointer-events") !== "none";
const middleOf = ({ x, y, width, height }: Rectangle): Point => ({ x: x + width / 2, y: y + height / 2 });

function spotAt({ id, rectangle }: PageNode, { x, y }: Point): Spot {
  return { id, offset: { x: x - middleOf(rectangle).x, y: y - middleOf(rectangle).y } };
}

/** A shape under its caption, or a link that is stretched over its card, takes the pointer in place of the words. */
function standInFor(node: PageNode): { node: PageNode; spot: Spot } | null {
  const point = middleOf(node.textRectangles[0] ?? node.rectangle);
  const layers = node.document.layersAt(point.x, point.y);
  const top = layers.find(takesPointer);
  if (!top || top.kind === "text" || top.node === node || !layers.some((layer) => layer.node === node)) return null;
  const near: PageNode[] = [];
  for (let at = node.parent; at && at.name !== "body" && near.length < MAX_STEPS_UP; at = at.parent) near.push(at);
  const isNear = closestNode(top.node, (each) => near.includes(each)) && !closestNode(top.node, (each) => each === node);
  return isNear && !closestNode(node, (each) => each === top.node) ? { node: top.node, spot: spotAt(top.node, point) } : null;
}

/** The control that a press on a node would work. Where there is none, a button stands in for what a script may make of it. */
export function controlAt(shown: ShownPage, node: PageNode, branch?: Branch, words = ""): Control {
  const { controls, root } = shown.outline;
  const byId = new Map(controls.map((control) => [control.id, control]));
  const pressed = closestNode(node, (each) => byId.has(each.id) || each.labelledField !== null || each.is("submitButton"));
  const field = (pressed && !byId.has(pressed.id) && pressed.labelledField) || pressed || node;
  const known = byId.get(field.id);
  if (known) return known;
  const own = branch ?? findBranch(root, (each) => each.node.id === node.id);
  const label = (own && captionAround(own, MAX_CAPTION)) || words || (node.attr("aria-label") ?? node.attr("title") ?? "");
  const rest = { target: null, isInPage: false, row: null, distinction: "", mask: null };
  return { kind: "button", node: field, id: field.id, branch: own ?? root, label, ...rest };
}

export const isNumbered = (shown: ShownPage, { id }: Control): boolean => shown.outline.controls.some((each) => each.id === id);

const find = (shown: ShownPage, words: string): Place[] => placesOf(shown.outline.root, words, (text) => shown.secrets.text(text));

function byWords(shown: ShownPage, given: string): Aim {
  // An agent may copy the words with Markdown's marks. In quotes they are no label.
  const bare = given.replace(/^(["'])(.+)\1$/s, "$2");
  for (const words of new Set([given, bare, bare.replace(/\\(.)|[*`]/g, "$1")])) {
    const labelled = shown.outline.controls.filter((control) => isLabelled(control, words));
    const places = labelled.length === 0 || bare !== given ? find(shown, words) : [];
    if (places.length > 0) return aimAtPlace(shown, onlyPlace(foremost(shown, places)));
    if (labelled.length > 0) return oneControl(shown, labelled, words);
    const [, repeated, which, count] = /^(.+) \((\d+) of (\d+)\)$/s.exec(words) ?? [];
    const among = repeated ? foremost(shown, find(shown, repeated)) : [];
    if (among.length === Number(count) && among[Number(which) - 1]) return aimAtPlace(shown, among[Number(which) - 1]);
  }
  throw refusal("Those words are not on the page. Give a number, a label or words from the latest answer.", given);
}

function oneControl(shown: ShownPage, labelled: Control[], label: string): Aim {
  const controls = areOne(labelled) ? labelled : foremost(shown, labelled);
  const names = controls.slice(0, MAX_LISTED).map((control) => nameOf(shown, control));
  if (areOne(controls)) return aimOf({ control: controls[0], name: names[0] });
  throw refusal(`${controls.length} controls have that label, so nothing was done. Give a number: ${names.join(", ")}.`, label);
}

function onlyPlace(places: Place[]): Place {
  const { length } = places;
  if (length === 1) return places[0];
  const contexts = places.slice(0, MAX_LISTED).map(({ branch }, at) => {
    const widest = lineageOf(branch).findLast(({ textLength }) => textLength <= MAX_CONTEXT) ?? branch;
    return `${at + 1}: ${textOf(widest, MAX_CONTEXT).slice(0, MAX_CONTEXT)}`;
  });
  const advice = `Add the words beside yours, as in "Bolt [140]", or say which, as in "140 (2 of ${length})".`;
  throw refusal(`Those words stand in ${length} places, so nothing was done. ${advice}`, contexts.join(" | "));
}

function aimAtPlace(shown: ShownPage, { branch, words, isWhole }: Place): Aim {
  const { node } = branch;
  // The reader may have made a branch of part of an element.
  const spot = isWhole && branch.tag !== "" ? { id: node.id } : { id: node.id, words };
  const control = controlAt(shown, node, branch, words);
  const other = isNumbered(shown, control) ? null : standInFor(node);
  const pressed = other && controlAt(shown, other.node);
  return { control: pressed && isNumbered(shown, pressed) ? pressed : control, name: "the target", spot, node, ...other };
}

/** What is in the dialog at the front, or else in the main view, comes before the rest. */
function foremost<T extends { branch: Branch }>(shown: ShownPage, all: T[]): T[] {
  if (all.length < 2) return all;
  const { root } = shown.outline;
  const { dropped } = selectMain(root);
  const [dialog] = modalDialogs(root);
  const inMain = all.filter(({ branch }) => !closestBranch(branch, (each) => dropped.has(each)));
  const inDialog = inMain.filter(({ branch }) => closestBranch(branch, (each) => each === dialog));
  return [inDialog, inMain].find((some) => some.length > 0) ?? all;
}
