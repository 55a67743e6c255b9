// From the number or label that an agent gives to the control that it means, or to an error. Never to another control.
import { LecternError } from "../../base/errors.ts";
import { isSameControl, seriesOf, type Identity, type Series } from "../../reader/controls/numbering.ts";
import { comparable } from "../../reader/text/words.ts";
import { closestBranch } from "../../reader/tree/branch.ts";
import { type Control, takesText } from "../../reader/tree/control.ts";
import { selectMain } from "../../reader/views/main.ts";
import type { ControlName } from "../requests/tab-request.ts";
import type { ShownPage } from "./shown-page.ts";

export interface Target {
  control: Control;
  /** "link 3" or "field f2", for messages. */
  name: string;
}

const MAX_LISTED = 8;

const spelled = (series: Series, number: number): string => (series === "link" ? `link ${number}` : `field f${number}`);

export function stale(name: string): LecternError {
  return new LecternError("stale_number", `The page has changed, and ${name} is no longer on it. Read the page again for new numbers.`);
}

/** `numbersOf` names the document whose numbers the agent has. */
export function lookUp(shown: ShownPage, series: Series, given: ControlName, numbersOf: string | undefined): Target {
  const [, prefix, digits] =
    String(given)
      .trim()
      .match(/^(f?)(-?\d+)$/i) ?? [];
  if (digits === undefined) return byLabel(shown, series, String(given));
  if (prefix && series === "link")
    throw new LecternError("bad_argument", `f${digits} is a field. Press it with web.fill's submit, or give a link's number.`);
  const name = spelled(series, Number(digits));
  if (numbersOf !== undefined && numbersOf !== shown.id) throw stale(name);
  if (!shown.numbering.hasIssued(series, Number(digits))) {
    throw new LecternError("bad_argument", `There is no ${name}. Use a number from the latest answer.`);
  }
  const identity = shown.numbering.identityOf(series, Number(digits));
  const control = identity && findAgain(shown, identity, isSameControl);
  if (!control) throw stale(name);
  return { control, name };
}

export function findAgain(shown: ShownPage, identity: Identity, isSame: (a: Identity, b: Identity) => boolean): Control | undefined {
  return shown.outline.controls.find((control) => isSame(control, identity));
}

export const nameOf = (shown: ShownPage, control: Control): string => spelled(seriesOf(control.kind), shown.numbering.numberOf(control));

/** The plainest first. */
function spellingsOf({ label, distinction, row, target }: Control): string[] {
  const path = target?.replace(/^https?:\/\/[^/]*/, "");
  const additions = [distinction, row?.text && `in ${row.text}`, path && `to ${path}`].filter(Boolean);
  return [label, ...additions.map((addition) => `${label} (${addition})`)];
}

function isLabelled(control: Control, given: string): boolean {
  const wanted = comparable(given);
  const spellings = given.endsWith(")") ? spellingsOf(control) : [control.label];
  return [...spellings, control.label.replace(/\s*\*$/, "")].some((spelling) => comparable(spelling) === wanted);
}

/** A label that leads to this control and no other. What is pressed in a row is named with its row, since another may take its place. */
export function lastingNameOf(shown: ShownPage, control: Control, series?: Series): string {
  const rivals = shown.outline.controls.filter((each) => !series || seriesOf(each.kind) === series);
  const twinsFor = (name: string) => rivals.filter((each) => isLabelled(each, name));
  const needsRow = control.row?.text && !takesText(control.kind) && control.kind !== "select";
  const [plain, ...others] = spellingsOf(control);
  const name = (needsRow ? others : [plain, ...others]).find((each) => each !== "" && areOne(twinsFor(each)));
  const twins = twinsFor(plain);
  if (name === undefined) return `${plain} (${twins.indexOf(control) + 1} of ${twins.length})`;
  return /^f?-?\d+$/i.test(name) ? `'${name}'` : name;
}

/** In quotes, digits are a label. */
export function labelledAmong(controls: readonly Control[], given: string): Control[] {
  const withLabel = (label: string) => controls.filter((control) => isLabelled(control, label));
  const matches = withLabel(given);
  const exact = matches.filter(({ label }) => label === given);
  if (matches.length > 0) return exact.length === 1 ? exact : matches;
  const [, repeated, which, count] = /^(.*) \((\d+) of (\d+)\)$/s.exec(given) ?? [];
  if (repeated === undefined) return /^'.+'$/s.test(given) ? withLabel(given.slice(1, -1)) : [];
  const twins = withLabel(repeated);
  return twins.length === Number(count) ? twins.slice(Number(which) - 1, Number(which)) : [];
}

function byLabel(shown: ShownPage, series: Series, label: string): Target {
  const matches = labelledAmong(
    shown.outline.controls.filter((control) => seriesOf(control.kind) === series),
    label,
  );
  if (matches.length === 0)
    throw new LecternError("bad_argument", `No ${series} has that label. Use a number from the latest answer.`, label);
  const candidates = areOne(matches) ? matches : inMainView(shown, matches);
  const names = (candidates.length > 0 ? candidates : matches).slice(0, MAX_LISTED).map((each) => nameOf(shown, each));
  if (areOne(candidates)) return { control: candidates[0], name: names[0] };
  throw new LecternError("bad_argument", `${matches.length} ${series}s have that label. Give a number: ${names.join(", ")}.`, label);
}

/** Links that lead to the same place are as good as one. */
export function areOne(controls: Control[]): boolean {
  return (
    controls.length === 1 || (controls.length > 1 && controls.every(({ target, row }) => !!target && !row && target === controls[0].target))
  );
}

function inMainView(shown: ShownPage, controls: Control[]): Control[] {
  const { dropped } = selectMain(shown.outline.root);
  return controls.filter(({ branch }) => !closestBranch(branch, (each) => dropped.has(each)));
}
