// Chooses passages by their likelihoods. A text with a hole in it looks whole, so the choice is kept from having any.
import type { Description } from "./description.ts";

const THRESHOLD = 0.48;
/** How much of a passage's likelihood is that of all which are made as it is: a thread's posts, a shop's cards. */
const SHARED = 0.5;
/** The model is trained on longer texts. For less than this, all of the draft stays. */
const MIN_TEXT_LENGTH = 400;
/** Less than this before the title is a label or a date. */
const MIN_OPENING_LENGTH = 200;

/** For each passage, whether it is kept. */
export function choose(page: Description[], likelihoods: number[]): boolean[] {
  const kept = sharedAmongKin(page, likelihoods).map((likelihood) => likelihood > THRESHOLD);
  const keptLength = (end: number): number => page.slice(0, end).reduce((sum, { length }, at) => sum + (kept[at] ? length : 0), 0);
  const isShort = keptLength(page.length) < MIN_TEXT_LENGTH;
  page.forEach(({ isDrafted, isOnTopic }, at) => (kept[at] ||= isDrafted && (isShort || isOnTopic)));
  fillHoles(page, kept);
  for (let at = page.length - 2; at >= 0; at--) kept[at] ||= page[at].isDrafted && page[at].isHeading && kept[at + 1];
  const title = page.findIndex(({ isTitle }) => isTitle);
  if (title < 0) return kept;
  kept[title] = true;
  return keptLength(title) < MIN_OPENING_LENGTH ? kept.fill(false, 0, title) : kept;
}

function sharedAmongKin(page: Description[], likelihoods: number[]): number[] {
  const totals = new Map<number, { expected: number; length: number }>();
  const own = page.map(({ make, isDrafted, length }, at) => {
    const key = make * 2 + Number(isDrafted);
    const total = totals.get(key) ?? { expected: 0, length: 0 };
    total.expected += likelihoods[at] * length;
    total.length += length;
    totals.set(key, total);
    return total;
  });
  return likelihoods.map((likelihood, at) => likelihood * (1 - SHARED) + (own[at].expected / own[at].length) * SHARED);
}

/** What the draft has between two kept passages of one box is kept. So is its code, after any. */
function fillHoles(page: Description[], kept: boolean[]): void {
  const lasts = new Map(page.flatMap(({ box }, at) => (kept[at] ? [[box, at] as const] : [])));
  const begun = new Set<number>();
  page.forEach(({ box, isDrafted, isCode }, at) => {
    if (kept[at]) begun.add(box);
    else kept[at] = isDrafted && ((begun.has(box) && at < lasts.get(box)!) || (isCode && begun.size > 0));
  });
}
