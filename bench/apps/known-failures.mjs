/** The list after a run: what ran is listed if it failed, and the rest stays unless it is `gone`. */
export function updatedFailures(known, outcomes, gone) {
  const ran = new Set(outcomes.map(({ name }) => name));
  const failed = outcomes.filter(({ failure }) => failure).map(({ name }) => name);
  return [...known.filter((name) => !ran.has(name) && !gone.includes(name)), ...failed].sort();
}

/** A listed errand that passes is as unexpected as an unlisted one that fails. */
export const isExpected = (known, { name, failure }) => known.includes(name) === Boolean(failure);
