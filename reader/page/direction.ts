// Lines run from right to left in Arabic, Hebrew and Persian, and so do a table's columns.
import type { Rectangle, Styled } from "./page-node.ts";

export const isRtl = (node: Styled): boolean => node.style("direction") === "rtl";

export const startSideOf = (node: Styled): "left" | "right" => (isRtl(node) ? "right" : "left");

/** Mirrored if need be, so that `x` grows along the lines of `holder`. */
export const alongLinesOf = (holder: Styled, box: Rectangle): Rectangle =>
  isRtl(holder) ? { x: -box.x - box.width, y: box.y, width: box.width, height: box.height } : box;
