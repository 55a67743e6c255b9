/** A number with no more digits than a timing deserves. */
export function figure(value) {
  if (!Number.isFinite(value)) return "–";
  return value.toLocaleString(
    "en",
    Math.abs(value) < 9.95 ? { minimumFractionDigits: 1, maximumFractionDigits: 1 } : { maximumFractionDigits: 0 },
  );
}
