// Tells when a response's text may not be what its author wrote. Nothing is guessed: the bytes are still read by the standard.
import { isAscii, isUtf8 } from "node:buffer";
import type { Note } from "../../base/notes.ts";
import type { WholeResponse } from "../net/messages.ts";
import { encodingOf } from "./decode.ts";

const UNDECLARED = "x-user-defined";

/** `shown` is the part of the text that is read. Doubtful bytes elsewhere, such as in a comment, do not matter. */
export function encodingDoubtOf(response: WholeResponse, isMarkup: boolean, shown: () => string): Note | null {
  const { bytes } = response;
  if (isAscii(bytes)) return null;
  const [encoding, isValidUtf8] = [encodingOf(response, isMarkup, UNDECLARED), isUtf8(bytes)];
  if (encoding === "UTF-8" && isValidUtf8) return null;
  const text = shown();
  if (!/[^\0-\x7f]/.test(text)) return null;
  const advice = "so letters beyond ASCII may be wrong. Do not rely on them; look for a copy in UTF-8.";
  if (encoding === UNDECLARED)
    return { text: `The bytes name no character set and are not UTF-8. They were read as Western European, ${advice}` };
  if (isValidUtf8) return { text: `The bytes are declared as ${encoding} but look like UTF-8, ${advice}` };
  return text.includes("\ufffd") ? { text: `Some bytes are not valid in the declared character set, ${encoding}, ${advice}` } : null;
}
