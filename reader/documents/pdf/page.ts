// One page of a PDF as HTML.
import { setImmediate } from "node:timers/promises";
import { AnnotationMode, OPS } from "unpdf/pdfjs";
import { type Annotation, fieldGlyphs, isField, markLinks } from "./annotations.ts";
import { regionsOf } from "./columns.ts";
import type { Glyph } from "./drawing.ts";
import { type Font, Painter, type PdfPage, type Resources } from "./painter.ts";
import { type Box, boxOf, medianOf, uprightAt } from "./geometry.ts";
import { seenGlyphs } from "./ink.ts";
import { type Line, piecesOf } from "./lines.ts";
import { type PageText, paragraphsHtml } from "./paragraphs.ts";
import { endOfRows, tableOf } from "./tables.ts";

export interface ReadPage {
  html: string;
  isScan: boolean;
  /** Many of its glyphs stand for no letter. */
  isGarbled: boolean;
}

const NO_LETTER = /^[\0-\x08\x0e-\x1f\ue000-\uefff\ufffd]/;

export async function readPage(page: PdfPage, showsLayer: Resources["showsLayer"]): Promise<ReadPage> {
  const { transform, width, height } = page.getViewport({ scale: 1 });
  const box = { left: 0, top: 0, right: width, bottom: height };
  const annotations: Annotation[] = await page.getAnnotations();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.ENABLE_FORMS });
  // The page's fonts are stored a few promises after they arrive.
  await setImmediate();
  const names = new Set<string>(fnArray.flatMap((operator, at) => (operator === OPS.dependency ? argsArray[at] : [])));
  const fonts = new Map(
    [...names].filter((name) => page.commonObjs.has(name)).map((name) => [name, metricsOf(page.commonObjs.get(name) ?? {})]),
  );
  const painter = new Painter(transform, box, { fonts, showsLayer, fieldIds: new Set(annotations.filter(isField).map(({ id }) => id)) });
  fnArray.forEach((operator, at) => painter.follow(operator, argsArray[at]));
  page.cleanup();

  const { glyphs, isScan } = seenGlyphs(painter.drawing);
  markLinks(glyphs, annotations, transform);
  const directions = byDirection([...glyphs, ...fieldGlyphs(annotations, transform, box)]);
  const html = directions.map((some) => htmlOf(some, painter.drawing.rules)).join("");
  return { html, isScan, isGarbled: glyphs.filter(({ text }) => NO_LETTER.test(text)).length > Math.max(3, glyphs.length / 20) };
}

/** PDF.js decodes these anew at each read. */
const metricsOf = ({ fontMatrix, bbox, vertical, isType3Font, name }: Font): Font => ({ fontMatrix, bbox, vertical, isType3Font, name });

/** The commonest first. */
function byDirection(glyphs: Glyph[]): Glyph[][] {
  const groups = new Map<number, Glyph[]>();
  for (const glyph of glyphs) (groups.get(glyph.angle) ?? groups.set(glyph.angle, []).get(glyph.angle)!).push(glyph);
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

function htmlOf(glyphs: Glyph[], pageRules: Box[]): string {
  const upright = uprightAt(glyphs[0].angle);
  const [a, b, c, d] = upright;
  for (const glyph of glyphs) [glyph.x, glyph.y] = [a * glyph.x + c * glyph.y, b * glyph.x + d * glyph.y];
  const rules = glyphs[0].angle % 90 ? [] : pageRules.map(({ left, top, right, bottom }) => boxOf(upright, [left, top, right, bottom]));
  const pieces = piecesOf(glyphs, rules);
  const words = new Set(pieces.flatMap(({ text }) => text.toLowerCase().match(/[\p{L}-]+/gu) ?? []));
  const text = { size: medianOf(glyphs.map(({ size }) => size)), words };
  return regionsOf(pieces, rules)
    .map((lines) => regionHtml(lines, rules, text))
    .join("");
}

function regionHtml(lines: Line[], rules: Box[], text: PageText): string {
  let [html, written] = ["", 0];
  for (let at = 0; at < lines.length;) {
    const end = endOfRows(lines, at);
    const table = end > at + 1 && tableOf(lines.slice(at, end), rules);
    if (table) [html, written] = [html + paragraphsHtml(lines.slice(written, at), text) + table, end];
    at = Math.max(end, at + 1);
  }
  return html + paragraphsHtml(lines.slice(written), text);
}
