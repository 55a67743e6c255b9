import { PlatformObject } from "../../webidl/platform-object.ts";

// Shares of the font's size, near those of a common sans-serif face.
const ADVANCE = 0.5;
const ASCENT = 0.8;
const DESCENT = 0.2;

// https://html.spec.whatwg.org/multipage/canvas.html#textmetrics
export class TextMetrics extends PlatformObject {
  readonly width: number;
  readonly actualBoundingBoxLeft = 0;
  readonly actualBoundingBoxRight: number;
  readonly actualBoundingBoxAscent: number;
  readonly actualBoundingBoxDescent: number;
  readonly fontBoundingBoxAscent: number;
  readonly fontBoundingBoxDescent: number;

  constructor(text: string, fontSize: number) {
    super();
    this.width = this.actualBoundingBoxRight = text.length * fontSize * ADVANCE;
    this.fontBoundingBoxAscent = this.actualBoundingBoxAscent = fontSize * ASCENT;
    this.fontBoundingBoxDescent = this.actualBoundingBoxDescent = fontSize * DESCENT;
  }
}
