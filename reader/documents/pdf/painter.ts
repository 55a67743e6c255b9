// Follows a page's operators, as a painter would, to learn where each glyph goes and what is drawn round it.
// PDF.js's own text content does not tell a glyph's colour, its clip or what covers it.
import type { getDocumentProxy } from "unpdf";
import { OPS } from "unpdf/pdfjs";
import { asSigns, signsOf } from "../../text/symbol-fonts.ts";
import { joinCluster } from "./clusters.ts";
import type { Drawing, Ink } from "./drawing.ts";
import type { Box } from "../common/box.ts";
import { boxOf, contains, IDENTITY, intersect, type Matrix, multiply } from "./geometry.ts";
import { subpathsOf } from "./paths.ts";
import { MAX_SHAPES, shapeOf } from "./ticks.ts";

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
export type PdfPage = Awaited<ReturnType<Pdf["getPage"]>>;

export interface Font {
  fontMatrix?: number[];
  bbox?: number[];
  vertical?: boolean;
  isType3Font?: boolean;
  name?: string;
}

export interface Resources {
  fonts: ReadonlyMap<string, Font>;
  showsLayer(layer: unknown): boolean;
  /** Annotations that are read by their values, and not by their looks. */
  fieldIds: ReadonlySet<string>;
}

/** Its type depends on its operator, and PDF.js declares none. */
type Operand = Awaited<ReturnType<PdfPage["getOperatorList"]>>["argsArray"][number];
type ShownGlyph = number | { unicode: string; width: number; isSpace: boolean; vmetric?: number[] };

const MAX_RULES = 3000;
const MAX_RULE_WIDTH = 2.5;
const LEAST_ALPHA = 0.05;
const FILLS = new Set([OPS.fill, OPS.eoFill, OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke, OPS.closeEOFillStroke]);

const initialState = (matrix: Matrix, clip: Box) => ({
  matrix,
  clip,
  /** A blend, a mask or a clip of some other shape may let what is behind show. */
  isVeiled: false,
  fill: "#000000" as string | null,
  stroke: "#000000" as string | null,
  fillAlpha: 1,
  strokeAlpha: 1,
  groupAlpha: 1,
  font: {} as Font,
  fontSize: 0,
  mode: 0,
  charSpacing: 0,
  wordSpacing: 0,
  scale: 1,
  leading: 0,
  rise: 0,
});

export class Painter {
  readonly drawing: Drawing;
  private readonly base: Matrix;
  private readonly resources: Resources;
  private state: ReturnType<typeof initialState>;
  private readonly saved: Painter["state"][] = [];
  private line = IDENTITY;
  private text = IDENTITY;
  /** The open pieces of marked content. `start` counts the glyphs before one. */
  private readonly marks: { isHidden: boolean; start: number; actualText: unknown }[] = [];
  private isClipping = false;
  private isInField = false;
  private hasUnusedMatrix = false;

  constructor(base: Matrix, page: Box, resources: Resources) {
    [this.base, this.resources] = [base, resources];
    this.state = initialState(base, page);
    this.drawing = { page, glyphs: [], paints: [], rules: [], shapes: [] };
  }

  follow(operator: number, args: Operand[]): void {
    const { state } = this;
    switch (operator) {
      case OPS.save:
        return this.save();
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
      case OPS.endGroup:
        this.notePicture();
        return void (this.state = this.saved.pop() ?? state);
      case OPS.transform:
        this.notePicture();
        this.hasUnusedMatrix = true;
        return void (state.matrix = multiply(state.matrix, args));
      case OPS.paintFormXObjectBegin:
        this.save();
        if (args[0]) this.state.matrix = multiply(state.matrix, args[0]);
        if (args[1]) this.state.clip = intersect(state.clip, boxOf(this.state.matrix, args[1]));
        return;
      case OPS.beginGroup:
        this.save();
        // A mask's own content is drawn as a group, and never seen.
        this.state.groupAlpha *= args[0].smask ? 0 : state.fillAlpha;
        return void (this.state.fillAlpha = this.state.strokeAlpha = 1);
      case OPS.beginAnnotation:
        this.isInField = this.resources.fieldIds.has(args[0]);
        this.marks.length = 0;
        this.state = initialState(multiply(multiply(this.base, args[2]), args[3]), intersect(this.drawing.page, boxOf(this.base, args[1])));
        return void (this.state.isVeiled = true);
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps:
        const isHidden = this.isHidden || (args[0] === "OC" && !this.resources.showsLayer(args[1]));
        return void this.marks.push({ isHidden, start: this.drawing.glyphs.length, actualText: args[2] });
      case OPS.endMarkedContent:
        const { start = 0, actualText } = this.marks.pop() ?? {};
        return typeof actualText === "string" ? joinCluster(this.drawing.glyphs, start, actualText) : undefined;
      case OPS.setGState:
        return args[0].forEach(([key, value]: [string, unknown]) => this.setParameter(key, value));
      case OPS.setFillRGBColor:
      case OPS.setFillColorN:
      case OPS.setFillTransparent:
        return void (state.fill = operator === OPS.setFillRGBColor ? args[0] : null);
      case OPS.setStrokeRGBColor:
      case OPS.setStrokeColorN:
        return void (state.stroke = operator === OPS.setStrokeRGBColor ? args[0] : null);
      case OPS.clip:
      case OPS.eoClip:
        return void (this.isClipping = true);
      case OPS.constructPath:
        return this.path(args[0], args[1][0] ?? [], args[2]);
      case OPS.shadingFill:
        return this.paint(state.clip, null, false);
      default:
        return this.followText(operator, args);
    }
  }

  private followText(operator: number, args: Operand[]): void {
    const { state } = this;
    switch (operator) {
      case OPS.beginText:
        return void (this.line = this.text = IDENTITY);
      case OPS.setTextMatrix:
        return void (this.line = this.text = Array.from(args[0]));
      case OPS.setLeadingMoveText:
        state.leading = -args[1];
        return this.move(args[0], args[1]);
      case OPS.moveText:
        return this.move(args[0], args[1]);
      case OPS.nextLine:
        return this.move(0, -state.leading);
      case OPS.setFont:
        return this.setParameter("Font", args);
      case OPS.setCharSpacing:
        return void (state.charSpacing = args[0]);
      case OPS.setWordSpacing:
        return void (state.wordSpacing = args[0]);
      case OPS.setHScale:
        return void (state.scale = args[0] / 100);
      case OPS.setLeading:
        return void (state.leading = args[0]);
      case OPS.setTextRise:
        return void (state.rise = args[0]);
      case OPS.setTextRenderingMode:
        return void (state.mode = args[0]);
      case OPS.showText:
        return this.show(args[0]);
    }
  }

  private get isHidden(): boolean {
    return this.isInField || this.marks.at(-1)?.isHidden === true || this.state.groupAlpha < LEAST_ALPHA;
  }

  private save(): void {
    this.saved.push(this.state);
    this.state = { ...this.state };
  }

  private move(x: number, y: number): void {
    this.line = this.text = multiply(this.line, [1, 0, 0, 1, x, y]);
  }

  private setParameter(key: string, value: Operand): void {
    const { state } = this;
    if (key === "Font") [state.font, state.fontSize] = [this.resources.fonts.get(value[0]) ?? {}, value[1]];
    else if (key === "ca") state.fillAlpha = value;
    else if (key === "CA") state.strokeAlpha = value;
    else if ((key === "BM" && value !== "source-over") || (key === "SMask" && value)) state.isVeiled = true;
  }

  /** Pictures are not decoded, so the list lacks them. Each leaves a matrix that nothing else was drawn with. */
  private notePicture(): void {
    if (this.hasUnusedMatrix) this.paint(boxOf(this.state.matrix, [0, 0, 1, 1]), null, false);
    this.hasUnusedMatrix = false;
  }

  private paint(box: Box, color: string | null, isSolid: boolean): void {
    const { clip, fillAlpha, groupAlpha, isVeiled } = this.state;
    const isPlain = fillAlpha * groupAlpha > 0.95;
    if (this.isHidden || fillAlpha < LEAST_ALPHA) return;
    this.drawing.paints.push({ box: intersect(box, clip), color: isPlain ? color : null, isSolid: isSolid && isPlain && !isVeiled });
  }

  private path(operator: number, steps: ArrayLike<number>, corners: ArrayLike<number> | null): void {
    const { state, drawing } = this;
    const subpaths = subpathsOf(steps, state.matrix);
    const isRectangle = subpaths.length === 1 && subpaths[0].isRectangle;
    const isDrawn = operator !== OPS.endPath;
    for (const subpath of isDrawn ? subpaths : []) {
      const { box, edges } = subpath;
      const shape = drawing.shapes.length < MAX_SHAPES && !this.isHidden ? shapeOf(subpath, FILLS.has(operator)) : null;
      if (shape && contains(state.clip, box.left, box.top, 2)) drawing.shapes.push(shape);
      const isThin = Math.min(box.right - box.left, box.bottom - box.top) <= MAX_RULE_WIDTH;
      const isStroked = operator !== OPS.fill && operator !== OPS.eoFill;
      for (const rule of isThin ? [box] : isStroked ? edges : []) if (drawing.rules.length < MAX_RULES) drawing.rules.push(rule);
      if (FILLS.has(operator) && !isThin) this.paint(box, state.fill, isRectangle && state.fill !== null);
      // A broad stroke may be the ground of a label.
      else if (isStroked && isThin) this.paint({ ...box, top: box.top - 2, bottom: box.bottom + 2 }, state.stroke, false);
    }
    if (this.isClipping && corners) state.clip = intersect(state.clip, boxOf(state.matrix, corners));
    if (this.isClipping && !isRectangle) state.isVeiled = true;
    if (isDrawn) this.hasUnusedMatrix = false;
    this.isClipping = false;
  }

  private get ink(): Ink {
    const { mode, fill, stroke, fillAlpha, strokeAlpha, clip } = this.state;
    const fills = (mode & 1) === 0 && fillAlpha >= LEAST_ALPHA;
    const strokes = ((mode & 3) === 1 || (mode & 3) === 2) && strokeAlpha >= LEAST_ALPHA;
    const color = fills && strokes && fill !== stroke ? null : fills ? fill : stroke;
    return {
      color,
      state: this.isHidden ? "gone" : fills || strokes ? "painted" : "unpainted",
      clip,
      paintsBefore: this.drawing.paints.length,
    };
  }

  // ISO 32000-1, 9.4.4
  private show(shown: ShownGlyph[]): void {
    const { font, fontSize, charSpacing, wordSpacing, scale, rise, matrix } = this.state;
    const [a, b, c, d, e, f] = multiply(multiply(matrix, this.text), [scale, 0, 0, 1, 0, rise]);
    const unit = (font.fontMatrix?.[0] ?? 0.001) * fontSize;
    const em = fontSize * emOf(font);
    const signs = signsOf(font.name ?? "");
    const size = Math.abs((em * (a * d - b * c)) / Math.hypot(a, b));
    const [alongX, alongY] = font.vertical ? [-c, -d] : [a, b];
    const [upX, upY] = font.vertical ? [0, 0] : [c * em * 0.3, d * em * 0.3];
    const angle = (Math.round(Math.atan2(alongY * fontSize, alongX * fontSize) / (Math.PI / 18)) * 10 + 360) % 360;
    const { ink } = this;
    let at = 0;
    for (const glyph of shown) {
      if (typeof glyph === "number") {
        at -= ((font.vertical ? -glyph : glyph) * fontSize) / 1000;
        continue;
      }
      const advance = (font.vertical ? -(glyph.vmetric?.[0] ?? -1000) : glyph.width) * unit;
      const [x, y] = [e + alongX * at, f + alongY * at];
      const [middleX, middleY] = [x + (alongX * advance) / 2 + upX, y + (alongY * advance) / 2 + upY];
      this.drawing.glyphs.push({
        text: signs && glyph.unicode >= "\uf020" ? asSigns(glyph.unicode, signs) : glyph.unicode,
        x,
        y,
        middleX,
        middleY,
        width: Math.abs(advance) * Math.hypot(alongX, alongY),
        size,
        angle,
        ink,
      });
      at += advance + (charSpacing + (glyph.isSpace ? wordSpacing : 0)) * (font.vertical ? -1 : 1);
    }
    this.text = multiply(this.text, font.vertical ? [1, 0, 0, 1, 0, -at] : [1, 0, 0, 1, at * scale, 0]);
    this.hasUnusedMatrix = false;
  }
}

/** A Type 3 font has a scale of its own. */
function emOf({ isType3Font, bbox, fontMatrix }: Font): number {
  const height = isType3Font && bbox && fontMatrix ? Math.abs((bbox[3] - bbox[1]) * fontMatrix[3]) : 1;
  return height > 3 ? height : 1;
}
