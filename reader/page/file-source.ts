import type { Note } from "../../base/notes.ts";
import type { PageDocument } from "./page-node.ts";

/** A response that is not HTML, as the reader is given it. */
export interface FileSource {
  /** Its media type without parameters, or "". */
  readonly type: string;
  /** What the server declared, or "". */
  readonly charset: string;
  /** The server's name for it, or else its address. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** With a note if the character set is in doubt. Markup may declare its own. */
  decode(isMarkup: boolean): { text: string; notes: Note[] };
  /** A document at the file's address. Each of `sections` is parsed alone and added to its body, so no unclosed tag swallows the next. */
  parseHtml(html: string, sections?: readonly string[]): PageDocument;
}
