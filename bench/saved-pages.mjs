// Other people's pages, which are kept outside the repository. docs/testing.md gives the folder's layout.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { userPath } from "./command.mjs";
import { listen } from "./listen.mjs";
import { UsageError } from "./usage-error.mjs";

const LAYOUT = 'It holds labels.json and pages/<name>.html.gz; see "Saved pages" in docs/testing.md.';

function readPages(folder) {
  const labels = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, "labels.json"))));
  if (!Array.isArray(labels) || labels.length === 0) throw new Error("labels.json is not a list of pages");
  return labels.map((page, index) => {
    if (typeof page?.name !== "string") throw new Error(`entry ${index + 1} of labels.json has no name`);
    const bytes = gunzipSync(readFileSync(join(folder, "pages", `${page.name}.html.gz`)));
    return { type: "page", charset: "utf-8", with: [], without: [], ...page, bytes };
  });
}

/** Each entry of the folder's labels.json, with the page's `bytes`. */
export function savedPagesIn(folder) {
  if (!folder) throw new UsageError(`Name a folder of saved pages, since none come with Lectern. ${LAYOUT}`);
  try {
    return readPages(userPath(folder));
  } catch (error) {
    throw new UsageError(`${folder} is not a folder of saved pages: ${error.message}.\n${LAYOUT}`);
  }
}

/** Gives `{ urlOf(page), stop }`. */
export async function serveSavedPages(pages) {
  const pathOf = ({ name }) => `/${encodeURIComponent(name)}`;
  const byPath = new Map(pages.map((page) => [pathOf(page), page]));
  const { url, stop } = await listen((request, response) => {
    const page = byPath.get(request.url);
    // A page saved as UTF-8 may still name its old charset, so the header overrules it. Other pages speak for themselves.
    response
      .writeHead(page ? 200 : 404, { "content-type": page?.charset === "utf-8" ? "text/html; charset=utf-8" : "text/html" })
      .end(page?.bytes);
  });
  return { urlOf: (page) => new URL(pathOf(page), url).href, stop };
}
