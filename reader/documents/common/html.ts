// For the formats that are read by way of HTML.

export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

export const linkHtml = (address: string | undefined, html: string): string =>
  address && /^(https?|mailto|tel):/i.test(address) ? `<a href="${escapeHtml(address)}">${html}</a>` : html;

export interface CellHtml {
  html: string;
  columns?: number;
  rows?: number;
}

/** It always has a header row, if only an empty one, so that it is never taken for layout. */
export function tableHtml(rows: CellHtml[][], hasHeader: boolean): string {
  const rowHtml = (cells: CellHtml[], tag: string): string =>
    `<tr>${cells.map(({ html, columns = 1, rows: height = 1 }) => `<${tag}${columns > 1 ? ` colspan=${columns}` : ""}${height > 1 ? ` rowspan=${height}` : ""}>${html}`).join("")}`;
  const header = hasHeader ? "" : "<tr><th><th>";
  return `<table>${header}${rows.map((row, at) => rowHtml(row, hasHeader && at === 0 ? "th" : "td")).join("")}</table>`;
}
