// Whether a frame has anything to show.
import { inlineStyleOf } from "../../css/cascade/inline-style.ts";
import type { Element } from "../../dom/element.ts";
import { decodeText } from "../../encoding/decode.ts";
import type { WholeResponse } from "../../net/messages.ts";

/** A frame of a pixel or none is there to make a request. One that is merely hidden may be waiting for its content. */
export function isSpeck(frame: Element): boolean {
  const style = inlineStyleOf(frame);
  return ["width", "height"].some((side) => /^[01](?:px)?$/.test(style.deciding(side)?.value ?? frame.attr(side) ?? ""));
}

/** An error page is short, so a long body is taken to say something. */
const MAX_BLANK_BYTES = 4096;

/** Whether a body has neither words for a reader nor a script that may bring some. */
export function saysNothing({ bytes }: WholeResponse): boolean {
  if (bytes.length > MAX_BLANK_BYTES) return false;
  const { text } = decodeText({ headers: [], bytes });
  return !/<script/i.test(text) && text.replace(/<(title|style)\b[^]*?<\/\1>|<[^<>]*>/gi, "").trim() === "";
}
