import { perClassList } from "../../base/class-lists.ts";

const LIGATURE_FONTS = /^material-(icons|symbols)/;

/** Such a font draws the word "search" as a lens. */
export const isIconLigature = perClassList((names) => names.some((name) => LIGATURE_FONTS.test(name)));
