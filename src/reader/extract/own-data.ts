// The data that a page has put into a shape of its own.
import type { Note } from "../../engine/embedder.ts";
import { titleOf } from "../../engine/html/document/title.ts";
import { captionOf, dataRowsOf, gridOf } from "../markdown/table.ts";
import { textOf, visit, type Box } from "../outline/box.ts";
import type { Outline } from "../outline/outline.ts";
import { jsonLdOf, metaOf } from "../structured-data.ts";

export interface Table {
  caption?: string;
  headers: string[];
  rows: string[][];
}

export function ownDataOf({ document, root }: Outline): { data: Record<string, unknown>; notes: Note[] } {
  const notes: Note[] = [];
  const meta = metaOf(document);
  const openGraph = Object.fromEntries([...meta].flatMap(([name, value]) => (name.startsWith("og:") ? [[name.slice(3), value]] : [])));
  const data = {
    title: titleOf(document),
    description: meta.get("description") ?? null,
    jsonLd: jsonLdOf(document, notes),
    openGraph,
    tables: tablesIn(root),
  };
  return { data, notes: [...new Set(notes)] };
}

function tablesIn(root: Box): Table[] {
  const tables: Table[] = [];
  visit(root, (box) => {
    const dataRows = box.tag === "table" ? dataRowsOf(box, () => true) : null;
    if (!dataRows) return;
    const caption = captionOf(box);
    tables.push({ ...(caption && { caption: textOf(caption) }), ...gridOf(dataRows, (cell) => textOf(cell)) });
  });
  return tables;
}
