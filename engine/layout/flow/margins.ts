// https://drafts.csswg.org/css2/#collapsing-margins

/** Margins that adjoin: the greatest of them, and the most negative. */
export interface Margins {
  readonly positive: number;
  readonly negative: number;
}

export const NO_MARGINS: Margins = { positive: 0, negative: 0 };

export function withMargin(margins: Margins, margin: number): Margins {
  if (margin > margins.positive) return { positive: margin, negative: margins.negative };
  return margin < margins.negative ? { positive: margins.positive, negative: margin } : margins;
}

export const joined = (a: Margins, b: Margins): Margins => withMargin(withMargin(a, b.positive), b.negative);

export const collapsed = ({ positive, negative }: Margins): number => positive + negative;
