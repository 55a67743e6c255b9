import { getDocumentProxy } from "unpdf";
import { LecternError } from "../../base/errors.ts";
import type { Note } from "../../base/notes.ts";
import type { Block } from "../text/block.ts";
import { paragraphsOf } from "../text/escape.ts";
import { countOf, oneLine } from "../text/words.ts";
import type { FileContent } from "./document.ts";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** Lines further apart than this many times their height are in different paragraphs. */
const PARAGRAPH_GAP = 1.6;
/** Left for the answer itself. */
const SPARE_MS = 500;

export async function readPdf(bytes: Uint8Array, deadline: number): Promise<FileContent> {
  let pdf: Pdf | undefined;
  try {
    // PDF.js takes the buffer that it is given away from its owner.
    pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    return await readPages(pdf, deadline - SPARE_MS);
  } catch (error) {
    if (error instanceof LecternError) throw error;
    const cause = (error as Error).name === "PasswordException" ? "is locked with a password" : "is damaged, or is not a PDF at all";
    throw new LecternError("unsupported_type", `The PDF ${cause}, so it cannot be read. Look for another copy.`);
  } finally {
    await pdf?.loadingTask.destroy();
  }
}

async function readPages(pdf: Pdf, until: number): Promise<FileContent> {
  const pages: Block[][] = [];
  do pages.push(paragraphsOf(await textOfPage(pdf, pages.length + 1)));
  while (pages.length < pdf.numPages && Date.now() < until);

  const blank = pages.filter((page) => page.length === 0).length;
  if (blank === pages.length) {
    throw new LecternError("unsupported_type", "The PDF has no text, only pictures: it is probably scanned. Look for a version with text.");
  }
  const notes: Note[] = [];
  if (blank > 0) notes.push({ text: `The PDF has ${countOf(blank, "page")} with no text, which may be scanned.` });
  if (pages.length < pdf.numPages) notes.push({ text: `There was time for only ${pages.length} of the PDF's ${pdf.numPages} pages.` });
  const { Title: title } = (await pdf.getMetadata()).info as { Title?: unknown };
  const blocks = pages.flatMap((page, at) => [{ text: `## Page ${at + 1}`, headingLevel: 2 }, ...page]);
  return { blocks, notes, title: typeof title === "string" ? oneLine(title) : "" };
}

async function textOfPage(pdf: Pdf, number: number): Promise<string> {
  const { items } = await (await pdf.getPage(number)).getTextContent();
  let text = "";
  let lastBaseline: number | undefined;
  for (const item of items) {
    if (!("str" in item)) continue;
    const baseline = item.transform[5];
    const drop = item.str.trim() && lastBaseline !== undefined ? Math.abs(lastBaseline - baseline) / item.height : 0;
    text += (drop > PARAGRAPH_GAP ? "\n\n" : drop > 0.8 ? "\n" : "") + item.str + (item.hasEOL ? " " : "");
    if (item.str.trim()) lastBaseline = baseline;
  }
  return text;
}
