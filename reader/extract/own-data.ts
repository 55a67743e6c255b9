// The data that a page has put into a shape of its own.
import type { Note } from "../../base/notes.ts";
import { captionOf, dataRowsOf, gridOf } from "../markdown/table.ts";
import type { Outline } from "../outline/outline.ts";
import { textOf, visit, type Branch } from "../tree/branch.ts";
import { jsonLdOf, metaOf } from "./structured-data.ts";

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
    title: document.title,
    description: meta.get("description") ?? null,
    jsonLd: jsonLdOf(document, notes),
    openGraph,
    tables: tablesIn(root),
  };
  return { data, notes: [...new Set(notes)] };
}

function tablesIn(root: Branch): Table[] {
  const tables: Table[] = [];
  visit(root, (branch) => {
    const dataRows = branch.tag === "table" ? dataRowsOf(branch, () => true) : null;
    if (!dataRows) return;
    const caption = captionOf(branch);
    tables.push({ ...(caption && { caption: textOf(caption) }), ...gridOf(dataRows, (cell) => textOf(cell)) });
  });
  return tables;
}
