import { DOMMatrix } from "../../css/geometry/dom-matrix.ts";
import { CanvasGradient, CanvasPathBuilder, CanvasPattern } from "./canvas-path.ts";
import { ImageData } from "./image-data.ts";
import { type Canvas, checkPixelsOf, noteDrawing } from "./readback.ts";
import { TextMetrics } from "./text-metrics.ts";

const DEFAULT_FONT_SIZE = 10;

/**
 * Departure: it takes every drawing call and draws nothing, so that a page with a chart still runs. It keeps its settings and
 * measures text. https://html.spec.whatwg.org/multipage/canvas.html#canvasrenderingcontext2d
 */
abstract class BlankContext extends CanvasPathBuilder {
  readonly canvas: Canvas;
  fillStyle: unknown = "#000000";
  strokeStyle: unknown = "#000000";
  font = `${DEFAULT_FONT_SIZE}px sans-serif`;
  textAlign = "start";
  textBaseline = "alphabetic";
  direction = "inherit";
  globalAlpha = 1;
  globalCompositeOperation = "source-over";
  imageSmoothingEnabled = true;
  filter = "none";
  lineWidth = 1;
  lineCap = "butt";
  lineJoin = "miter";
  miterLimit = 10;
  lineDashOffset = 0;
  shadowOffsetX = 0;
  shadowOffsetY = 0;
  shadowBlur = 0;
  shadowColor = "rgba(0, 0, 0, 0)";
  private dashes: number[] = [];

  constructor(canvas: Canvas) {
    super();
    this.canvas = canvas;
  }

  measureText(text: string): TextMetrics {
    return new TextMetrics(text, Number(/(?<![\d.])([\d.]+)px/.exec(this.font)?.[1]) || DEFAULT_FONT_SIZE);
  }

  setLineDash(dashes: number[]): void {
    this.dashes = dashes;
  }

  getLineDash(): number[] {
    return this.dashes;
  }

  createLinearGradient(): CanvasGradient {
    return new CanvasGradient();
  }

  createRadialGradient(): CanvasGradient {
    return new CanvasGradient();
  }

  createConicGradient(): CanvasGradient {
    return new CanvasGradient();
  }

  createPattern(): CanvasPattern {
    return new CanvasPattern();
  }

  createImageData(source: number | ImageData, height = 0): ImageData {
    return typeof source === "number" ? new ImageData(Math.abs(source), Math.abs(height)) : new ImageData(source.width, source.height);
  }

  getImageData(_x: number, _y: number, width: number, height: number): ImageData {
    checkPixelsOf(this.canvas);
    return this.createImageData(width, height);
  }

  drawImage(source: object): void {
    noteDrawing(this.canvas, source);
  }

  getTransform(): DOMMatrix {
    return new DOMMatrix();
  }

  isPointInPath(): boolean {
    return false;
  }

  isPointInStroke(): boolean {
    return false;
  }

  save(): void {}
  restore(): void {}
  reset(): void {}
  scale(): void {}
  rotate(): void {}
  translate(): void {}
  transform(): void {}
  setTransform(): void {}
  resetTransform(): void {}
  clearRect(): void {}
  fillRect(): void {}
  strokeRect(): void {}
  beginPath(): void {}
  fill(): void {}
  stroke(): void {}
  clip(): void {}
  fillText(): void {}
  strokeText(): void {}
  putImageData(): void {}
}

export class CanvasRenderingContext2D extends BlankContext {}

export class OffscreenCanvasRenderingContext2D extends BlankContext {}
