// The media types of the files that Lectern reads, saves and uploads.
import { extname } from "node:path";

const TYPES = new Map(
  Object.entries({
    ".html": "text/html",
    ".htm": "text/html",
    ".xhtml": "application/xhtml+xml",
    ".txt": "text/plain",
    ".md": "text/markdown",
    ".markdown": "text/markdown",
    ".csv": "text/csv",
    ".tsv": "text/tab-separated-values",
    ".json": "application/json",
    ".xml": "application/xml",
    ".rss": "application/rss+xml",
    ".atom": "application/atom+xml",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
    ".zip": "application/zip",
    ".docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".pptx": "application/vnd.openxmlformats-officedocument.presentationml.presentation",
  }),
);

export function typeOfFile(path: string): string | undefined {
  return TYPES.get(extname(path).toLowerCase());
}

/** With its dot, or "" for a type that is not known. */
export function extensionFor(contentType: string): string {
  const essence = contentType.split(";")[0].trim().toLowerCase();
  return [...TYPES].find(([, type]) => type === essence)?.[0] ?? "";
}
