// https://drafts.csswg.org/cssom/#fetching-css-style-sheets
import type { Document } from "../../dom/document.ts";
import { decodeText } from "../../encoding/decode.ts";
import { unusable } from "../../fetch/unusable.ts";
import type { LoadOptions } from "../../fetch/resource-loader.ts";
import { headerValue, isOk } from "../../net/messages.ts";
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
  fields: LoadOptions,
  parent: Sheet | null = null,
  allowance?: Allowance,
): Promise<Sheet | null> {
  const loader = document.defaultView?.loader;
  const response = await loader?.load(url, { destination: "style", ...fields });
  if (!loader || !response) return null;
  // A sheet that does not exist is missing for every visitor, so the page reads as it does for them.
  if (!isOk(response)) return loader.failed(unusable(response), { url, destination: "style" }, ![404, 410].includes(response.status));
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
