import type { Styled } from "./page-node.ts";

/** NaN for a percentage or a keyword. */
export const pixelsIn = (value: string): number => (value.endsWith("px") ? parseFloat(value) : NaN);
export const pixelsOf = (node: Styled, property: string): number => pixelsIn(node.style(property));
