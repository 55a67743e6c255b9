import type { PageNode, Styled } from "./page-node.ts";

/** NaN for a percentage or a keyword. */
export const pixelsIn = (value: string): number => (value.endsWith("px") ? parseFloat(value) : NaN);
export const pixelsOf = (node: Styled, property: string): number => pixelsIn(node.style(property));

/** Of a picture, as the page states it. This takes no layout, and is NaN where only that would tell. */
export const sideOf = (node: PageNode, side: "width" | "height"): number => pixelsOf(node, side) || Number(node.attr(side) ?? NaN);
