// https://drafts.csswg.org/cssom/#fetching-css-style-sheets
import type { Document } from "../../dom/document.ts";
import { decodeText } from "../../encoding/decode.ts";
import { headerValue, type NetRequest } from "../../net/messages.ts";
import { parseUrl } from "../../url/parse.ts";
import { leadingImports, parseImport } from "./contents.ts";
import { Sheet } from "./sheet.ts";

/** For one element, however its imports branch. */
const MAX_IMPORTS = 200;

interface Allowance {
  imports: number;
}

/** Resolves once its imports are in too, or with null if it could not be had. */
export async function fetchSheet(
  document: Document,
  url: string,
  fields: Partial<NetRequest>,
  parent: Sheet | null = null,
  allowance?: Allowance,
): Promise<Sheet | null> {
  const response = await document.defaultView?.loader.load(url, { destination: "style", ...fields });
  if (!response || response.status < 200 || response.status > 299) return null;
  const type = headerValue(response.headers, "content-type");
  if (type && !/^\s*text\/css/i.test(type) && (document.quirksMode !== "quirks" || response.type !== "basic")) return null;
  const { text } = decodeText(response);
  const sheet = Object.assign(new Sheet(document, text), { location: response.url, parent, isOriginClean: response.type !== "opaque" });
  if (mayImport(text)) await loadImports(sheet, allowance);
  return sheet;
}

export const mayImport = (text: string): boolean => /@import/i.test(text);

export async function loadImports(sheet: Sheet, allowance: Allowance = { imports: MAX_IMPORTS }): Promise<void> {
  const loads = leadingImports(sheet.contents.rules).map(async ({ prelude }) => {
    const { href, media } = parseImport(prelude);
    const url = parseUrl(href, sheet.location ?? sheet.document.baseUrl)?.href;
    if (!url || sheet.imports.has(prelude) || isImporting(sheet, url) || allowance.imports-- <= 0) return;
    const imported = await fetchSheet(sheet.document, url, {}, sheet, allowance);
    if (!imported) return;
    sheet.imports.set(prelude, Object.assign(imported, { media }));
    sheet.changed();
  });
  await Promise.all(loads);
}

function isImporting(sheet: Sheet | null, url: string): boolean {
  return sheet !== null && (sheet.location === url || isImporting(sheet.parent, url));
}
