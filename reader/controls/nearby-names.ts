// A name for a field that is tied to no label, from the words beside it.
import { hasWords, isPlainNumber } from "../text/words.ts";
import { type Branch, findBranch, hasOwnText, isBranch, type Item, lineageOf, textOf, wordedIn } from "../tree/branch.ts";
import { type Control, isToggle } from "../tree/control.ts";
import { isInitials } from "./initials.ts";

export const MAX_NEARBY_LENGTH = 100;
const MAX_SIBLINGS = 1000;

export function takeCaption(control: Control, caption: Branch): string {
  caption.labelOf = control;
  return textOf(caption).replace(/\s?:$/, "");
}

/** A checkbox is mostly named by the text after it, and any other field by the text before. */
export function takeNearestText(control: Control): string {
  const floating = floatingLabelOf(control);
  if (floating) return takeCaption(control, floating);
  for (const step of isToggle(control.kind) && !followsItsName(control) ? [1, -1] : [-1]) {
    for (const branch of lineageOf(control.branch).slice(0, 3)) {
      // The words in its own line are nearer than those of the next.
      if (step > 0 && branch !== control.branch && branch.flow === "block" && branch.textLength > control.branch.textLength) break;
      const found = holdsOnly(branch, control) ? neighbourWithText(branch, step) : null;
      // A number there is a mark on its scale.
      if (!found || (isSlider(control) && isPlainNumber(textOf(found)))) continue;
      const name = isToggle(control.kind) ? titleIn(found) : found;
      if (name === found && !name.headingLevel && !/^t[dhr]$/.test(name.tag)) name.labelOf = control;
      return textOf(name).replace(/\s?:$/, "");
    }
  }
  return takeLooseLabel(control);
}

/** A setting has its name on one line, and on the next a longer one on what it does. */
function titleIn(words: Branch): Branch {
  const [title, rest, more] = words.holdsBlocks && !hasOwnText(words) ? wordedIn(words) : [];
  return rest && !more && !title.holdsBlocks && title.textLength > 2 && title.textLength < rest.textLength ? title : words;
}

/** But for the buttons that step a number up and down. */
export function holdsOnly(box: Branch, field: Control): boolean {
  if (box.controlCount === 1) return true;
  const isOther = ({ control, textLength }: Branch): boolean =>
    control !== null && control !== field && (control.kind !== "button" || textLength > 1);
  return field.kind === "input" && box.controlCount === 3 && box.textLength <= 2 && !findBranch(box, isOther);
}

/** A label that floats over its field comes after it, so that a sheet can move it by the field's state. */
function floatingLabelOf({ branch }: Control): Branch | null {
  const box = branch.parent ?? branch;
  const label = box.controlCount === 1 && box.textLength <= MAX_NEARBY_LENGTH ? neighbourWithText(branch, 1) : null;
  const floats = label !== null && (label.tag === "label" || label.node.style("position") === "absolute");
  return floats && label.textLength === box.textLength && label.node !== box.node ? label : null;
}

const isSlider = ({ node }: Control): boolean => node.attr("role") === "slider" || node.attr("type") === "range";

/** Among several, each has words on both sides. The last shows which are its own. */
function followsItsName({ branch }: Control): boolean {
  const own = lineageOf(branch)
    .slice(0, 3)
    .findLast(({ controlCount }) => controlCount === 1);
  const siblings = own?.parent?.children ?? [];
  if (siblings.length > MAX_SIBLINGS) return false;
  const holdsToggle = (item: Item): boolean =>
    isBranch(item) && item.fieldCount > 0 && findBranch(item, ({ control }) => control !== null && isToggle(control.kind)) !== null;
  const last = siblings.findLastIndex(holdsToggle);
  const hasWordsBeside = (start: number, step: number): boolean => {
    for (let at = start + step, item; (item = siblings[at]) !== undefined; at += step) {
      if (isBranch(item) && (item.controlCount > 0 || item.tag === "br" || item.flow === "block")) return false;
      if (hasWords(isBranch(item) ? textOf(item, MAX_NEARBY_LENGTH) : item)) return true;
    }
    return false;
  };
  return own?.textLength === 0 && !hasWordsBeside(last, 1) && hasWordsBeside(siblings.indexOf(own), -1);
}

/** A `label` that is tied to nothing, before a box in which the field comes first. A link to some help may stand between them. */
export function takeLooseLabel(control: Control): string {
  for (const branch of lineageOf(control.branch).slice(0, 4)) {
    if (findBranch(branch, (each) => each.control !== null) !== control.branch || branch.parent === null) break;
    const siblings = branch.parent.children.length < 100 ? branch.parent.branches : [];
    const [first, second] = [1, 2].map((steps) => siblings[siblings.indexOf(branch) - steps]);
    const label = first?.control?.kind === "link" && first.flow !== "block" ? second : first;
    if (label?.tag !== "label" || label.labelOf || label.controlCount > 0 || label.textLength > MAX_NEARBY_LENGTH) continue;
    return takeCaption(control, label);
  }
  return "";
}

/** A `label` is tied to no control of plain elements that it holds, nor to the field that an editor puts in place of the page's. */
export function takeEnclosingLabel(control: Control): string {
  const holder = lineageOf(control.branch).find(({ parent }) => parent?.tag === "label");
  const words = holder?.parent!.fieldCount === 1 ? neighbourWithText(holder, -1) : null;
  return words ? takeCaption(control, words) : "";
}

function neighbourWithText(branch: Branch, step: number): Branch | null {
  const siblings = branch.parent?.children ?? [];
  if (siblings.length > MAX_SIBLINGS) return null;
  for (let at = siblings.indexOf(branch) + step; at >= 0 && at < siblings.length; at += step) {
    const item = siblings[at];
    if (typeof item !== "string" && (item.controlCount > 0 || item.labelOf || isInitials(item))) return null;
    const text = typeof item === "string" ? item.trim() : textOf(item, MAX_NEARBY_LENGTH);
    if (text.length > MAX_NEARBY_LENGTH) return null;
    if (hasWords(text)) return typeof item === "string" ? branch.parent!.wrap(at, at + 1) : item;
  }
  return null;
}
