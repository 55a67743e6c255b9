// Nothing is painted, so a picture that a page takes from a canvas is blank. A blank one must not be sent in place of an upload
// that the page has scaled, or of a signature. Such a canvas refuses to be read, as one does that holds another site's picture.
import { isHtml } from "../../dom/node-types.ts";
import { Node } from "../../dom/node.ts";
import { Blob } from "../../file/blob.ts";
import { currentScope } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { isLocalPicture } from "../elements/picture-size.ts";
import type { Window } from "../window/window.ts";

/** One transparent pixel. */
const BLANK_PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=";
/** In pixels. Pages draw a count on their icon, and test for features, on one as small as this. */
const MAX_ICON_SIDE = 64;

export interface Canvas {
  readonly width: number;
  readonly height: number;
}

/** The user's own picture or drawing, or any other picture, which the user may be cropping. */
const holdings = new WeakMap<object, "own" | "picture">();

export const notePressOn = (canvas: Canvas): void => void holdings.set(canvas, "own");

export function noteDrawing(canvas: Canvas, source: object): void {
  const ofImage = source instanceof Node && isHtml(source, "img") ? (isLocalPicture(source.currentSrc) ? "own" : "picture") : undefined;
  const held = ofImage ?? holdings.get(source);
  if (held && holdings.get(canvas) !== "own") holdings.set(canvas, held);
}

/** Pages sample any picture for its main colour, and do no harm by that. */
export function checkPixelsOf(canvas: Canvas): void {
  if (holdings.get(canvas) === "own" && isRefused(canvas)) throw refusal();
}

export function dataUrlOf(canvas: Canvas): string {
  if (isRefused(canvas)) throw refusal();
  return `data:image/png;base64,${BLANK_PNG}`;
}

/** Null if it is refused. Many a page then sends the file as it was. */
export const pictureOf = (canvas: Canvas): Blob | null =>
  isRefused(canvas) ? null : new Blob([Buffer.from(BLANK_PNG, "base64")], { type: "image/png" });

export const refusal = (): DOMException => new DOMException("The canvas was not painted, and cannot be read.", "SecurityError");

/** The agent is also told of a blank picture from a canvas that the page shows, such as a chart. */
function isRefused(canvas: Canvas): boolean {
  const scope = currentScope();
  if (!(scope as Window).hasBeenUsed || Math.max(canvas.width, canvas.height) <= MAX_ICON_SIDE) return false;
  if (holdings.has(canvas) || (canvas instanceof Node && canvas.isConnected)) scope.report({ kind: "canvas-read" });
  return holdings.has(canvas);
}
