import { mean, sum } from "../statistics.mjs";

/** After an uncaught exception the subtests that passed still count. After a crash or a time-out none do. */
export const countOf = ({ status, passed }) => (status === "ok" || status === "error" ? passed : 0);

/** `share` is the mean of the files' shares, so that a few files with thousands of subtests do not decide it. */
export function tally(outcomes) {
  const counted = outcomes.filter(({ chromium }) => chromium > 0);
  const scores = counted.map(({ count, chromium }) => Math.min(count, chromium));
  return {
    share: mean(scores.map((score, index) => score / counted[index].chromium)),
    passed: sum(scores),
    total: sum(counted.map(({ chromium }) => chromium)),
  };
}

/** Rounded down, so that 100% means all. */
export const percent = (share) => `${(Math.floor(share * 1000 + 1e-9) / 10).toFixed(1)}%`;
