// From what an agent gives as a target to the one thing that it means, or to an error.
import { isInitials } from "../../reader/controls/initials.ts";
import { nativeKind } from "../../reader/controls/kinds.ts";
import { isDisabled } from "../../reader/controls/state.ts";
import type { PageNode } from "../../reader/page/page-node.ts";
import { closestNode } from "../../reader/page/tree.ts";
import { countOf, shorten } from "../../reader/text/words.ts";
import { type Branch, closestBranch, findBranch, hasOwnText, lineageOf, textOf, wordedIn } from "../../reader/tree/branch.ts";
import type { Control } from "../../reader/tree/control.ts";
import { modalDialogs } from "../../reader/views/dialogs.ts";
import { selectMain } from "../../reader/views/main.ts";
import type { Spot } from "../driver/page-driver.ts";
import { areOne, labelledAmong, lookUp, nameOf, type Target } from "../reading/lookup.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import type { ControlName } from "../requests/tab-request.ts";
import { hitAt, hitBeside, hitInPlaceOf, pinned } from "./hits.ts";
import { refusal } from "./refusal.ts";
import { spotOf } from "./toggles.ts";
import { captionAround, type Place, placesOf } from "./words.ts";

/** `control` is what a click on it would press: a stand-in, where that has no number. */
export interface Aim extends Target {
  spot: Spot;
  node: PageNode;
}

const MOVED = /^(|.*\S(?= )) ?([+-]\d{1,5}), ?([+-]?\d{1,5})$/s;
const MAX_TARGET = 1000;
const MAX_CAPTION = 80;
const MAX_LISTED = 5;
const MAX_CONTEXT = 60;

export const aimOf = (target: Target): Aim => ({ ...target, spot: spotOf(target.control), node: target.control.node });

/** In the middle of a row, a card or a day may lie something that does another thing. Its first words are what it is named by. */
export function spotToPress({ control, spot, node }: Aim): Spot {
  const { kind, branch } = control;
  const isWhole = kind === "button" && spot.id === control.id && !spot.words && !spot.offset && branch.node === node;
  const hasParts = isWhole && nativeKind(node) === null && findBranch(branch, (each) => wordedIn(each).length > 1) !== null;
  const words = hasParts && findBranch(branch, (each) => hasOwnText(each) && !isInitials(each));
  return words && words.node.style("pointer-events") !== "none" ? { id: words.node.id } : spot;
}

export function findTarget(shown: ShownPage, given: ControlName, numbersOf: string | undefined): Aim {
  if (typeof given === "number") return aimOf(lookUp(shown, "link", given, numbersOf));
  const text = given.trim();
  if (text.length > MAX_TARGET) throw refusal(`A target has at most ${MAX_TARGET} characters. Give a few of its words.`);
  const [, base, right, down] = MOVED.exec(text) ?? [];
  if (base && find(shown, text).length === 0) return moved(shown, findTarget(shown, base, numbersOf), right, down);
  const [, prefix, digits] = /^(f?)([1-9]\d*)$/.exec(text) ?? [];
  const series = prefix ? "field" : "link";
  if (digits === undefined) return inPicture(shown, text) ?? byWords(shown, text);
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

/** Where a drag begins, and where it ends: as `findTarget`, but pixels alone count from what is dragged. */
export function findWay(shown: ShownPage, from: Aim, given: ControlName, numbersOf: string | undefined): [Aim, Aim] {
  const [, base, right, down] = MOVED.exec(String(given).trim()) ?? [];
  const aim = base === "" ? moved(shown, from, right, down) : findTarget(shown, given, numbersOf);
  return [base === "" ? { ...from, spot: pinned(from.node, from.spot) } : from, { ...aim, name: "the place to drop it" }];
}

function moved(shown: ShownPage, from: Aim, right: string, down: string): Aim {
  const { node, spot } = hitBeside(from.node, from.spot, { x: Number(right), y: Number(down) });
  if (node.frame) throw refusal("That point is in a frame. Count from something in the frame.");
  return { control: controlAt(shown, node), name: "the target", spot, node };
}

/** For a place in a screenshot, as in "640,360", unless the page has those very words. Only Chromium's boxes are where its picture has them. */
function inPicture(shown: ShownPage, given: string): Aim | undefined {
  const [, x, y] = /^(\d{1,4}), ?(\d{1,4})$/.exec(given)?.map(Number) ?? [];
  if (x === undefined || shown.capture.engine !== "chromium" || find(shown, given).length > 0) return undefined;
  const { width, height } = shown.capture.document.viewport;
  if (x >= width || y >= height) throw refusal(`That place is outside the screen, which is ${width} by ${height}.`);
  const { node, spot } = hitAt(shown.capture.document, { x, y });
  return { control: controlAt(shown, node), name: "that place", spot, node };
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
    const labelled = labelledAmong(shown.outline.controls, words);
    const places = labelled.length === 0 || bare !== given ? find(shown, words) : [];
    if (places.length > 0) return aimAtPlace(shown, onlyPlace(foremost(shown, places)));
    if (labelled.length > 0) return oneControl(shown, labelled, words);
    const [, repeated, which, count] = /^(.+) \((\d+) of (\d+)\)$/s.exec(words) ?? [];
    const among = repeated ? foremost(shown, find(shown, repeated)) : [];
    if (among.length === Number(count) && among[Number(which) - 1]) return aimAtPlace(shown, among[Number(which) - 1]);
    if (among.length > 0)
      throw refusal(`Those words stand in ${countOf(among.length, "place")}, so nothing was done. Count them again.`, given);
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
  const control = pressedBy(shown, branch, words);
  const other = isNumbered(shown, control) ? null : hitInPlaceOf(node);
  const pressed = other && controlAt(shown, other.node);
  return { control: pressed && isNumbered(shown, pressed) ? pressed : control, name: "the target", spot, node, ...other };
}

/** In a row or a card that takes clicks, a script may tell one part from another, so the words count as well as the label. */
function pressedBy(shown: ShownPage, branch: Branch, words: string): Control {
  const { node } = branch;
  const control = controlAt(shown, node, branch, words);
  const isCard = control.kind === "button" && control.id !== node.id && !/^(button|input)$/.test(control.node.name);
  if (!isCard || isDisabled(control.node) || control.label.includes(words)) return control;
  const label = [captionAround(branch, MAX_CAPTION) || words, control.label].map((each) => shorten(each, MAX_CAPTION / 2 - 2)).join(" in ");
  return { ...control, node, id: node.id, branch, label };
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
