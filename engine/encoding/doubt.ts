// Tells when a response's text may not be what its author wrote. Nothing is guessed: the bytes are still read by the standard.
import { isAscii, isUtf8 } from "node:buffer";
import type { WholeResponse } from "../net/messages.ts";
import { encodingOf } from "./decode.ts";

const UNDECLARED = "x-user-defined";

export interface EncodingDoubt {
  /** It names none and is not UTF-8; it names another and is UTF-8; or it is not valid in the one that it names. */
  cause: "undeclared" | "misdeclared" | "invalid";
  encoding: string;
}

/** `shown` is the part of the text that is read. Doubtful bytes elsewhere, such as in a comment, do not matter. */
export function encodingDoubtOf(response: WholeResponse, isMarkup: boolean, shown: () => string): EncodingDoubt | null {
  const { bytes } = response;
  if (isAscii(bytes)) return null;
  const [encoding, isValidUtf8] = [encodingOf(response, isMarkup, UNDECLARED), isUtf8(bytes)];
  if (encoding === "UTF-8" && isValidUtf8) return null;
  const text = shown();
  if (!/[^\0-\x7f]/.test(text)) return null;
  if (encoding === UNDECLARED) return { cause: "undeclared", encoding };
  if (isValidUtf8) return { cause: "misdeclared", encoding };
  return text.includes("\ufffd") ? { cause: "invalid", encoding } : null;
}
