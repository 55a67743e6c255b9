// Word, Excel and PowerPoint files, known by their main part.
import { LecternError } from "../../../base/errors.ts";
import type { FileSource } from "../../page/file-source.ts";
import type { FileContent } from "../common/content.ts";
import { escapeHtml } from "../common/html.ts";
import { OfficePackage } from "./package.ts";

export async function readOffice(file: FileSource, deadline: number): Promise<FileContent> {
  try {
    const office = await OfficePackage.open(file.bytes);
    const relations = await office.relations("");
    const [main = ""] = relations.targets("officeDocument");
    const title = (await office.xml(relations.targets("core-properties")[0]))?.child("title")?.text ?? "";
    if (main.endsWith(".bin"))
      throw new LecternError(
        "unsupported_type",
        "That is a binary workbook (.xlsb), which Lectern cannot read. Look for it as .xlsx or CSV.",
      );
    if (main.startsWith("xl/")) return { ...(await (await import("./workbook.ts")).readWorkbook(office, main, deadline)), title };
    const read = main.startsWith("ppt/") ? (await import("./slides.ts")).readSlides : (await import("./word.ts")).readWord;
    const { html, notes } = await read(office, main);
    return { document: file.parseHtml(`<title>${escapeHtml(title)}</title>${html}`), notes };
  } catch (error) {
    if (error instanceof LecternError) throw error;
    throw new LecternError("unsupported_type", "The Office file is damaged, so it cannot be read. Look for another copy.");
  }
}
