// One page of a PDF as HTML.
import { setImmediate } from "node:timers/promises";
import { AnnotationMode, OPS } from "unpdf/pdfjs";
import { type Annotation, fieldGlyphs, isField, markLinks } from "./annotations.ts";
import type { CarriedHeaders } from "./carried-headers.ts";
import { NO_LETTER } from "./clusters.ts";
import { regionsOf } from "./columns.ts";
import { asHeadings, byDirection } from "./directions.ts";
import type { Glyph } from "./drawing.ts";
import { type Font, Painter, type PdfPage, type Resources } from "./painter.ts";
import type { Box } from "../common/box.ts";
import { boxOf, medianOf, uprightAt } from "./geometry.ts";
import { seenGlyphs } from "./ink.ts";
import { type Line, type Piece, piecesOf } from "./lines.ts";
import { type PageText, paragraphsHtml } from "./paragraphs.ts";
import { endOfRows, tableOf } from "./tables.ts";
import { tickGlyphs } from "./ticks.ts";

export interface ReadPage {
  html: string;
  isScan: boolean;
  /** Many of its glyphs stand for no letter. */
  isGarbled: boolean;
}

interface Upright {
  angle: number;
  pieces: Piece[];
  rules: Box[];
  /** Of most of its glyphs. */
  size: number;
}

export async function readPage(page: PdfPage, showsLayer: Resources["showsLayer"], headers: CarriedHeaders): Promise<ReadPage> {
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
  const directions = byDirection([...glyphs, ...fieldGlyphs(annotations, transform, box), ...tickGlyphs(painter.drawing.shapes, glyphs)]);
  const texts = withHeadingsInPlace(directions.map((some) => uprightText(some, painter.drawing.rules)));
  headers.turnPage();
  const html = texts.map((text) => htmlOf(text, headers)).join("");
  return { html, isScan, isGarbled: glyphs.filter(({ text }) => NO_LETTER.test(text)).length > Math.max(3, glyphs.length / 20) };
}

/** PDF.js decodes these anew at each read. */
const metricsOf = ({ fontMatrix, bbox, vertical, isType3Font, name }: Font): Font => ({ fontMatrix, bbox, vertical, isType3Font, name });

/** Turns the glyphs, which run one way, and the rules, so that they run from left to right. */
function uprightText(glyphs: Glyph[], pageRules: Box[]): Upright {
  const { angle } = glyphs[0];
  const upright = uprightAt(angle);
  const [a, b, c, d] = upright;
  for (const glyph of glyphs) [glyph.x, glyph.y] = [a * glyph.x + c * glyph.y, b * glyph.x + d * glyph.y];
  const rules = angle % 90 ? [] : pageRules.map(({ left, top, right, bottom }) => boxOf(upright, [left, top, right, bottom]));
  return { angle, pieces: piecesOf(glyphs, rules), rules, size: medianOf(glyphs.map(({ size }) => size)) };
}

/** The first has most of the text. */
function withHeadingsInPlace([main, ...others]: Upright[]): Upright[] {
  const apart = others.filter(({ angle, pieces }) => {
    const turn = (angle - main.angle + 360) % 360;
    const headings = turn % 180 === 90 && asHeadings(pieces, turn, main.pieces);
    return !(headings && main.pieces.push(...headings));
  });
  return main ? [main, ...apart] : [];
}

function htmlOf({ pieces, rules, size }: Upright, headers: CarriedHeaders): string {
  const words = new Set(pieces.flatMap(({ text }) => text.toLowerCase().match(/[\p{L}-]+/gu) ?? []));
  return regionsOf(pieces, rules)
    .map((lines) => regionHtml(lines, rules, { size, words }, headers))
    .join("");
}

function regionHtml(lines: Line[], rules: Box[], text: PageText, headers: CarriedHeaders): string {
  let [html, written] = ["", 0];
  for (let at = 0; at < lines.length;) {
    const end = endOfRows(lines, at);
    const table = end > at + 1 && tableOf(lines.slice(at, end), rules, headers);
    if (table) [html, written] = [html + paragraphsHtml(lines.slice(written, at), text) + table, end];
    at = Math.max(end, at + 1);
  }
  return html + paragraphsHtml(lines.slice(written), text);
}
