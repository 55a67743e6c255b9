// ECMA-376, part 1, 19: a PowerPoint file as HTML, with a heading for each slide.
import type { Note } from "../../../base/notes.ts";
import { countOf } from "../../text/words.ts";
import { escapeHtml, linkHtml, tableHtml } from "../common/html.ts";
import { looksLikeHeader } from "../common/rows.ts";
import { equationHtml } from "./equations.ts";
import { graphicHtml, plainTextOf } from "./graphics.ts";
import type { OfficePackage, Relations } from "./package.ts";
import { fromTheTop, isOffSlide } from "./slide-places.ts";
import { isTrue, type XmlElement } from "./xml.ts";

/** In hundredths of a point. */
const LEAST_SIZE = 200;
const LIST_TYPES: [RegExp, string][] = [
  [/^alphaLc/, "a"],
  [/^alphaUc/, "A"],
  [/^romanLc/, "i"],
  [/^romanUc/, "I"],
];

export async function readSlides(office: OfficePackage, main: string): Promise<{ html: string; notes: Note[] }> {
  const relations = await office.relations(main);
  let [html, hidden] = ["", 0];
  const presentation = (await office.xml(main))!;
  for (const [at, entry] of (presentation.child("sldIdLst")?.children ?? []).entries()) {
    const path = relations.targetOf(entry)!;
    const slide = (await office.xml(path))!;
    const tree = slide.child("cSld", "spTree");
    // A path of motion may bring a shape in.
    if (tree && slide.descendants("animMotion").length === 0)
      tree.children = tree.children.filter((shape) => !isOffSlide(shape, presentation.child("sldSz")));
    if (isTrue(slide.attr("show") ?? "1")) html += await slideHtml(slide, at + 1, office, await office.relations(path));
    else hidden++;
  }
  return { html, notes: hidden > 0 ? [{ text: `Left out ${countOf(hidden, "hidden slide")}.` }] : [] };
}

/** The kind of a placeholder. Undefined for a shape that is none. */
function roleOf(shape: XmlElement): string | undefined {
  const placeholder = shape.children[0]?.child("nvPr", "ph");
  return placeholder && (placeholder.attr("type") ?? "body");
}

function shapesIn(group: XmlElement | undefined): XmlElement[] {
  return fromTheTop(group?.children ?? []).flatMap((shape) => {
    if (isTrue(shape.children[0]?.child("cNvPr")?.attr("hidden"))) return [];
    return shape.name === "grpSp" ? shapesIn(shape) : shape.name === "AlternateContent" ? shapesIn(shape.children[0]) : shape;
  });
}

async function slideHtml(slide: XmlElement, number: number, office: OfficePackage, relations: Relations): Promise<string> {
  const shapes = shapesIn(slide.child("cSld", "spTree")).filter((shape) => roleOf(shape) !== "sldNum");
  const title = shapes.find((shape) => /title$/i.test(roleOf(shape) ?? "") && roleOf(shape) !== "subTitle");
  const name = title ? linesHtml(title.child("txBody"), relations) : "";
  let html = `<h2>Slide ${number}${name && `: ${name}`}</h2>`;
  for (const shape of shapes.filter((each) => each !== title)) {
    const data = shape.child("graphic", "graphicData");
    const table = data?.child("tbl");
    if (table) html += slideTableHtml(table, relations);
    else if (data) html += await graphicHtml(data, office, relations);
    else if (shape.name === "pic") html += `<p><img alt="${escapeHtml(shape.child("nvPicPr", "cNvPr")?.attr("descr") ?? "")}"></p>`;
    else html += textHtml(shape.child("txBody"), roleOf(shape) === "body", relations);
  }
  const [notesPath] = relations.targets("notesSlide");
  const notes = shapesIn((await office.xml(notesPath))?.child("cSld", "spTree")).find((shape) => roleOf(shape) === "body");
  const spoken = notes ? linesHtml(notes.child("txBody"), await office.relations(notesPath)) : "";
  return html + (spoken && `<p>Speaker's notes: ${spoken}</p>`);
}

function slideTableHtml(table: XmlElement, relations: Relations): string {
  const cellsOf = (row: XmlElement) =>
    row
      .all("tc")
      .filter((cell) => !isTrue(cell.attr("hMerge")) && !isTrue(cell.attr("vMerge")))
      .map((cell) => ({
        html: linesHtml(cell.child("txBody"), relations),
        columns: Number(cell.attr("gridSpan")),
        rows: Number(cell.attr("rowSpan")),
      }));
  const hasHeader = isTrue(table.child("tblPr")?.attr("firstRow")) || looksLikeHeader(table.child("tr")?.all("tc").map(plainTextOf) ?? []);
  return tableHtml(table.all("tr").map(cellsOf), hasHeader);
}

const linesHtml = (body: XmlElement | undefined, relations: Relations): string =>
  (body?.all("p") ?? [])
    .map((paragraph) => runsHtml(paragraph, relations))
    .filter((html) => html.trim())
    .join("<br>");

/** A placeholder for the slide's body has bullets unless it says otherwise. */
function textHtml(body: XmlElement | undefined, hasBullets: boolean, relations: Relations): string {
  const lists: string[] = [];
  let html = "";
  const closeTo = (depth: number): void =>
    lists
      .splice(depth)
      .reverse()
      .forEach((list) => (html += `</${list.slice(0, 2)}>`));
  for (const paragraph of body?.all("p") ?? []) {
    const [runs, style] = [runsHtml(paragraph, relations), paragraph.child("pPr")];
    if (!runs.trim()) continue;
    const numbers = style?.child("buAutoNum");
    const isItem = !style?.child("buNone") && Boolean(hasBullets || numbers || style?.child("buChar"));
    const depth = isItem ? Math.min(Number(style?.attr("lvl")) || 0, lists.length) + 1 : 0;
    const type = LIST_TYPES.find(([pattern]) => pattern.test(numbers?.attr("type") ?? ""))?.[1] ?? "1";
    const list = numbers ? `ol type=${type} start=${Number(numbers.attr("startAt")) || 1}` : "ul";
    closeTo(isItem && lists[depth - 1] !== list ? depth - 1 : depth);
    if (lists.length < depth) html += `<${(lists[lists.length] = list)}>`;
    html += isItem ? `<li>${runs}` : `<p>${runs}</p>`;
  }
  closeTo(0);
  return html;
}

function runsHtml(parent: XmlElement, relations: Relations): string {
  const htmlOf = (run: XmlElement): string => {
    if (run.name === "br") return "<br>";
    if (run.name === "m") return run.children.map(equationHtml).join("");
    if (run.name === "AlternateContent") return runsHtml(run.children[0], relations);
    const [text, style] = [escapeHtml(run.child("t")?.text ?? ""), run.child("rPr")];
    if (Number(style?.attr("sz")) < LEAST_SIZE) return "";
    const rise = parseFloat(style?.attr("baseline") ?? "");
    const tags = [rise > 0 && "sup", rise < 0 && "sub", /^(sng|dbl)/.test(style?.attr("strike") ?? "") && "s"].filter(Boolean);
    return (
      text &&
      linkHtml(
        relations.targetOf(style?.child("hlinkClick")),
        tags.reduce<string>((html, tag) => `<${tag}>${html}</${tag}>`, text),
      )
    );
  };
  return parent.children.map(htmlOf).join("");
}
