// Which responses can be read, and as what.
import { LecternError } from "../../base/errors.ts";
import type { FileSource } from "../page/file-source.ts";

export type Format = "pdf" | "office" | "html" | "csv" | "markdown" | "xml" | "json" | "source" | "text";

const BY_TYPE: [RegExp, Format][] = [
  [/^application\/(x-)?pdf$/, "pdf"],
  [/^(text|application)\/(x-)?(csv|tab-separated-values|comma-separated-values)$/, "csv"],
  [/^text\/(x-)?markdown$/, "markdown"],
  [/^(?!image\/).*[/+]xml$/, "xml"],
  [/[/+](json|x-ndjson|jsonl)$/, "json"],
  [/(javascript|ecmascript|css|yaml|toml|sql|x-sh)$/, "source"],
];

const BY_EXTENSION: [RegExp, Format][] = [
  [/\.[ct]sv$/i, "csv"],
  [/\.(md|markdown)$|\bllms(-\w+)?\.txt$/i, "markdown"],
  [/\.(xml|rss|atom)$/i, "xml"],
  [/\.json$/i, "json"],
];

const REFUSALS: [RegExp, string][] = [
  [/^image\//, "an image, which has no text to read. Look for a page that describes it"],
  [/^(audio|video)\//, "sound or video, which has no text to read. Look for a transcript"],
  [
    /officedocument|msword|ms-excel|ms-powerpoint|opendocument|rtf$/,
    "an Office file that is locked, or in a format that Lectern cannot read. Look for it as .docx, .xlsx, .pptx, PDF or CSV",
  ],
  [/zip|tar$|7z|rar$|compressed/, "an archive, which Lectern does not unpack. Look for the files in it one by one"],
];

/** Types that servers give to any file they do not know. Windows labels CSV as Excel. */
const VAGUE_TYPE = /^(|text\/plain|(application|binary)\/(octet-stream|x-download|force-download|download|unknown|vnd\.ms-excel))$/;

const BINARY_TYPE = /pdf$|octet-stream|download|officedocument|msword|ms-excel/;

/** Throws a LecternError that names the cause if the file cannot be read. */
export function formatOf({ type, charset, name, bytes }: FileSource): Format {
  const head = Buffer.from(bytes.subarray(0, 1024)).toString("latin1");
  if ((type.startsWith("text/") ? /^\s*%PDF-/ : /^\W*%PDF-\d/m).test(head)) return "pdf";
  if (/^(\xef\xbb\xbf|\s)*PK/.test(head) && isOpenXml(bytes)) return "office";
  // A sign-in page may come in place of a file, and some programs export a table as HTML under Excel's name.
  if (BINARY_TYPE.test(type) && /^(\xef\xbb\xbf)?\s*<(!doctype html|html|table)[\s>]/i.test(head)) return "html";
  const declared = BY_TYPE.find(([pattern]) => pattern.test(type))?.[1];
  if (declared) return declared;
  // https://mimesniff.spec.whatwg.org/#binary-data-byte
  const isText = /^(\xff\xfe|\xfe\xff)/.test(head) || /utf-16/i.test(charset) || !/[\0-\x08\x0e-\x19]/.test(head);
  if (isText && VAGUE_TYPE.test(type)) return BY_EXTENSION.find(([pattern]) => pattern.test(name))?.[1] ?? "text";
  if (isText && type.startsWith("text/")) return "text";
  const cause = REFUSALS.find(([pattern]) => pattern.test(VAGUE_TYPE.test(type) ? sniffedType(head) : type))?.[1];
  throw new LecternError(
    "unsupported_type",
    `That is ${cause ?? "a binary file, which Lectern cannot read. Look for it as HTML, PDF or text"}.`,
    type,
  );
}

/** A zip lists its files at its end. */
function isOpenXml(bytes: Uint8Array): boolean {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const has = (name: string): boolean => zip.lastIndexOf(name) >= 0;
  return ["[Content_Types].xml", "[content_types].xml"].some(has) && ["word/", "xl/", "ppt/", "word\\", "xl\\"].some(has);
}

function sniffedType(head: string): string {
  if (/^(\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP)/s.test(head)) return "image/";
  if (head.startsWith("\xd0\xcf\x11\xe0") || /^PK.*(\[Content_Types\]|_rels\/|opendocument)/s.test(head)) return "officedocument";
  return /^(PK\x03\x04|\x1f\x8b)/.test(head) ? "zip" : "";
}
