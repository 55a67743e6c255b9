import { readFile } from "node:fs/promises";
import { getDocumentProxy } from "unpdf";
import { LecternError } from "../../../base/errors.ts";
import type { Note } from "../../../base/notes.ts";
import type { FileSource } from "../../page/file-source.ts";
import { countOf } from "../../text/words.ts";
import type { FileContent } from "../common/content.ts";
import { escapeHtml } from "../common/html.ts";
import { CarriedHeaders } from "./carried-headers.ts";
import type { Pdf } from "./painter.ts";
import { readPage, type ReadPage } from "./page.ts";

/** The rest of the time is for the answer, which takes longer the more pages it has. */
const TIME_SHARE = 0.7;

/** Gives PDF.js Adobe's character maps, which Chinese, Japanese and Korean fonts name. The build puts them beside the bundles. */
class CharacterMaps {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    if (kind !== "cMapUrl" || !/^[\w-]+\.bcmap$/.test(filename)) throw new Error(`There is no ${filename}.`);
    return new Uint8Array(await readFile(new URL(`cmaps/${filename}`, import.meta.url)));
  }
}

const OPTIONS = {
  verbosity: 0,
  BinaryDataFactory: CharacterMaps,
  cMapPacked: true,
  useWorkerFetch: false,
  maxImageSize: 0,
  disableFontFace: true,
};

// PDF.js needs this to load a font, and Node 20 lacks it. A copy serves as well as a transfer.
ArrayBuffer.prototype.transferToFixedLength ??= function (this: ArrayBuffer, length = this.byteLength) {
  const copy = new Uint8Array(length);
  copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
  return copy.buffer;
};

export async function readPdf(file: FileSource, deadline: number): Promise<FileContent> {
  const until = Date.now() + (deadline - Date.now()) * TIME_SHARE;
  let pdf: Pdf | undefined;
  try {
    // PDF.js takes the buffer that it is given away from its owner.
    pdf = await getDocumentProxy(new Uint8Array(file.bytes), OPTIONS);
    return await readPages(pdf, file, until);
  } catch (error) {
    if (error instanceof LecternError) throw error;
    const cause = (error as Error).name === "PasswordException" ? "is locked with a password" : "is damaged, or is not a PDF at all";
    throw new LecternError("unsupported_type", `The PDF ${cause}, so it cannot be read. Look for another copy.`);
  } finally {
    await pdf?.loadingTask.destroy();
  }
}

async function readPages(pdf: Pdf, file: FileSource, until: number): Promise<FileContent> {
  const layers = await pdf.getOptionalContentConfig();
  const pages: ReadPage[] = [];
  const headers = new CarriedHeaders();
  do pages.push(await readPage(await pdf.getPage(pages.length + 1), (layer) => !layer || layers.isVisible(layer), headers));
  while (pages.length < pdf.numPages && Date.now() < until);

  if (pages.every(({ html }) => !html)) {
    throw new LecternError("unsupported_type", "The PDF has no text, only pictures: it is probably scanned. Look for a version with text.");
  }
  const info: { Title?: unknown; IsXFAPresent?: boolean; IsAcroFormPresent?: boolean } = (await pdf.getMetadata()).info;
  const notes = notesOn(pages, pdf.numPages);
  if (info.IsXFAPresent && !info.IsAcroFormPresent) notes.push({ text: "The PDF is an XFA form, whose fields Lectern cannot read." });
  const title = `<title>${typeof info.Title === "string" ? escapeHtml(info.Title) : ""}</title>`;
  return { document: file.parseHtml(title + pages.map(({ html }, at) => `<h2>Page ${at + 1}</h2>${html}`).join("")), notes };
}

function notesOn(pages: ReadPage[], total: number): Note[] {
  const tell = (test: (page: ReadPage) => boolean, what: string): Note[] =>
    pages.some(test) ? [{ text: `The PDF has ${countOf(pages.filter(test).length, "page")} ${what}.` }] : [];
  return [
    ...tell(({ html }) => !html, "with no text, which may be scanned"),
    ...tell(({ isScan }) => isScan, "whose text is the unseen layer of a scan, and may have errors"),
    ...tell(({ isGarbled }) => isGarbled, "in a font that does not say which letters it draws, so words are missing or wrong"),
    ...(pages.length < total ? [{ text: `There was time for only ${pages.length} of the PDF's ${total} pages.` }] : []),
  ];
}
