// What lies over a page: its links, and the values of a form's fields.
import { type Glyph, markAt } from "./drawing.ts";
import type { Box } from "../common/box.ts";
import { areaOf, boxOf, contains, intersect, type Matrix } from "./geometry.ts";

/** As PDF.js gives it. */
export interface Annotation {
  id: string;
  rect: number[];
  url?: string;
  fieldType?: string;
  fieldValue?: string | string[] | null;
  options?: { exportValue: string; displayValue: string }[];
  exportValue?: string;
  buttonValue?: string;
  checkBox?: boolean;
  radioButton?: boolean;
  password?: boolean;
  hidden?: boolean;
}

const MAX_LINKS = 1000;

export const isField = ({ fieldType, checkBox, radioButton }: Annotation): boolean =>
  fieldType === "Tx" || fieldType === "Ch" || Boolean(checkBox || radioButton);

export function markLinks(glyphs: Glyph[], annotations: Annotation[], matrix: Matrix): void {
  const links = annotations.flatMap(({ url, rect }) => (url ? { url, box: boxOf(matrix, rect) } : [])).slice(0, MAX_LINKS);
  if (links.length > 0) for (const glyph of glyphs) glyph.link = links.find(({ box }) => contains(box, glyph.middleX, glyph.middleY))?.url;
}

/** Each value is one glyph, where its field is. */
export function fieldGlyphs(annotations: Annotation[], matrix: Matrix, page: Box): Glyph[] {
  return annotations.filter(isField).flatMap((field) => {
    const [text, box] = [valueOf(field), intersect(boxOf(matrix, field.rect), page)];
    return !text.trim() || field.hidden || areaOf(box) < 16 ? [] : markAt(text, box);
  });
}

function valueOf({ fieldValue, checkBox, radioButton, exportValue, buttonValue, options, password }: Annotation): string {
  if (checkBox || radioButton) return fieldValue && fieldValue !== "Off" && fieldValue === (exportValue ?? buttonValue) ? "☒" : "☐";
  const values = password ? [] : [fieldValue ?? []].flat();
  return values.map((value) => options?.find((option) => option.exportValue === value)?.displayValue ?? value).join(", ");
}
