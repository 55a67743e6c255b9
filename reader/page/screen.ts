import type { PageDocument, Rectangle } from "./page-node.ts";

/** Of the screen's width and height. A scroll bar, or a margin, may be left free. */
const FULL_SHARE = 0.9;

export const fillsScreen = ({ width, height }: Rectangle, { viewport }: PageDocument): boolean =>
  width >= viewport.width * FULL_SHARE && height >= viewport.height * FULL_SHARE;
