import type { Note } from "../../../base/notes.ts";
import type { PageDocument } from "../../page/page-node.ts";
import type { Block } from "../../text/block.ts";

/** A format with links becomes a document, so that they are numbered like any page's. */
export type FileContent = { notes?: Note[] } & (
  { document: PageDocument } | { blocks: Block[]; title?: string; data?: () => { data: unknown; notes: Note[] } }
);
