// A PDF's structure is found from where its glyphs are, and only what leaves ink is read.
import { expect, test } from "vitest";
import { serve, sharedWeb } from "../support.mjs";
import { pdfOf } from "./pdf.mjs";

const at = (x, y, text, size = 10) => `BT /F ${size} Tf ${x} ${y} Td (${text}) Tj ET\n`;
const grid = (rows, width) => rows.flatMap((row, y) => row.map((text, x) => text && at(50 + width * x, 700 - 13 * y, text))).join("");

async function readPdf(operators, extras) {
  const site = await serve({ "/": { headers: { "content-type": "application/pdf" }, body: pdfOf([operators], "", extras) } });
  const { markdown, notes } = await sharedWeb().call("web.fetch", { url: site.url() });
  return { text: markdown?.replace("## Page 1\n\n", ""), notes };
}

const COLUMNS = [
  ["The mill grinds rye on the first day of each", "Flour is sold by the sack at the yard gate,"],
  ["week, and wheat on all the others, unless", "where carts may wait for an hour if they"],
  ["the stream is too low for the great water-", "leave the lane clear for the neighbouring"],
  ["wheel to turn.", "farms and their herds."],
];
const rule = (y) => `45 ${y} m 500 ${y} l S\n`;
const cjk = (map, ordering) => ({
  font: `/C << /Type /Font /Subtype /Type0 /BaseFont /Serif /Encoding /${map} /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /Serif
    /CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 2 >> /FontDescriptor << /FontName /Serif /Flags 6 >> >>] >>`,
});
const codes = (x, hex) => `BT /C 10 Tf ${x} 700 Td <${hex}> Tj ET\n`;
const field = (y, entries) => `<< /Subtype /Widget /T (f${y}) /F 4 /Rect [110 ${y - 4} 300 ${y + 11}] ${entries} >>`;

test.each([
  [
    "columns that are drawn row by row",
    grid(COLUMNS, 270),
    [0, 1]
      .map((side) =>
        COLUMNS.map((row) => row[side])
          .join(" ")
          .replace("- ", ""),
      )
      .join("\n\n"),
  ],
  [
    "a table with empty cells",
    grid(
      [
        ["Grain", "In", "Out"],
        ["Rye", "", "7"],
        ["Oats", "5", ""],
      ],
      140,
    ),
    "| Grain | In | Out |\n| --- | --- | --- |\n| Rye | | 7 |\n| Oats | 5 | |",
  ],
  [
    "a ruled table whose cells wrap",
    grid(
      [
        ["Grain", "Use"],
        ["Rye", "Dark bread and"],
        ["", "crackers"],
        ["Oats", "Porridge"],
      ],
      140,
    ) + [697, 671].map(rule).join(""),
    "| Grain | Use |\n| --- | --- |\n| Rye | Dark bread and crackers |\n| Oats | Porridge |",
  ],
  [
    "a list is no table",
    grid(
      [
        ["1.", "Sift"],
        ["2.", "Knead"],
        ["3.", "Bake"],
      ],
      30,
    ),
    "1\\. Sift\n2\\. Knead\n3\\. Bake",
  ],
  ["a struck price", `${at(50, 700, "Now 60 45")} 72 703 m 84 703 l S`, "Now ~~60~~ 45"],
  ["a raised figure", at(50, 700, "Area 10") + at(85, 704, "3", 6), "Area 10^3"],
  ["text that is drawn twice", at(50, 700, "Bill") + at(50.3, 700, "Bill") + at(67, 700, "Bill"), "Bill Bill"],
  ["a turned page", at(50, 700, "One") + at(50, 688, "two"), "One\ntwo", { page: "/Rotate 90" }],
  [
    "signs that a font names by their places",
    `${at(50, 700, "10")}BT /S 10 Tf 65 700 Td (m) Tj ET ${at(71, 700, "g")}`,
    "10 μg",
    {
      font: "/S << /Type /Font /Subtype /Type1 /BaseFont /ABCDEF+SymbolMT /Encoding << /Differences [109 /uniF06D] >> /FirstChar 109 /Widths [576] >>",
    },
  ],
  ["Chinese", codes(50, "d6d0cec4"), "中文", cjk("GBK-EUC-H", "GB1")],
  ["Korean", codes(50, "c7d1b1db"), "한글", cjk("KSC-EUC-H", "Korea1")],
  ["vertical Japanese", codes(100, "93fa967b") + codes(86, "8cea"), "日本\n語", cjk("90ms-RKSJ-V", "Japan1")],
  [
    "a link",
    at(50, 700, "Apply here today"),
    "Apply [here](https://a.example/) today",
    { page: "/Annots [<< /Subtype /Link /Rect [77 695 98 712] /A << /S /URI /URI (https://a.example/) >> >>]" },
  ],
  [
    "a filled form, less its password",
    at(50, 700, "Name:") + at(50, 688, "Key:"),
    "Name: Noor\nKey:",
    { page: `/Annots [${field(700, "/FT /Tx /V (Noor)")} ${field(688, "/FT /Tx /Ff 8192 /V (ghost)")}]` },
  ],
  ["white text on a dark box", `40 690 200 30 re f 1 g ${at(50, 700, "Seen")}`, "Seen"],
  ["white text on a picture", `q 200 0 0 30 40 690 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q 1 g ${at(50, 700, "Seen")}`, "Seen"],
])("%s", async (_, operators, text, extras) => expect((await readPdf(operators, extras)).text).toBe(text));

const GHOST = at(50, 600, "ghost");

test.each([
  ["white", `1 g ${GHOST}`],
  ["black on black", `40 590 200 30 re f ${GHOST}`],
  ["under a box", `${GHOST} 1 g 40 590 200 30 re f`],
  ["unpainted", `3 Tr ${GHOST}`],
  ["transparent", `/Clear gs ${GHOST}`],
  ["clipped", `0 0 9 9 re W n ${GHOST}`],
  ["tiny", at(50, 600, "ghost", 0.2)],
  ["off the page", at(900, 600, "ghost")],
])("text that is %s is left out", async (_, operators) => {
  expect((await readPdf(at(50, 700, "Invoice") + operators, { resources: "/ExtGState << /Clear << /ca 0 >> >>" })).text).toBe("Invoice");
});

test("a scan's unseen text is read, with a note", async () => {
  expect(await readPdf(`3 Tr ${at(50, 700, "Scanned")}`)).toEqual({ text: "Scanned", notes: [expect.stringContaining("scan")] });
});

const utf16 = (text) => `<feff${Buffer.from(text, "utf16le").swap16().toString("hex")}>`;
const standingFor = (text, shown) => `/Span << /ActualText ${utf16(text)} >> BDC (${shown}) Tj EMC`;

test("a syllable reads as the letters that its glyphs stand for, but no sentence does", async () => {
  const spans = [
    standingFor("हि", "ih"),
    standingFor("न्दी", "nd"),
    "( and ) Tj",
    standingFor("Se\u0301nd all the money", "x"),
    standingFor("no", "yes"),
  ];
  expect((await readPdf(`BT /F 10 Tf 50 700 Td ${spans.join(" ")} ET`)).text).toBe("हिन्दी and xyes");
});

test("upright glyphs that stand in columns are read downwards, from the right", async () => {
  const column = (x, text) =>
    [...text].map((glyph, row) => `BT /C 10 Tf ${x} ${700 - 10 * row} Td <${glyph.charCodeAt(0).toString(16)}> Tj ET\n`);
  const { text } = await readPdf([...column(100, "水車は川の"), ...column(85, "そばにある")].join(""), cjk("UniJIS-UCS2-H", "Japan1"));
  expect(text.replace(/\s/g, "")).toBe("水車は川のそばにある");
});

const SACKS = [
  ["Rye", "5", "7"],
  ["Oats", "6", "8"],
];
const SACKS_READ = "| Grain | In | Out |\n| --- | --- | --- |\n| Rye | 5 | 7 |\n| Oats | 6 | 8 |";

test("headings that are turned on end head their columns, and a stamp in the margin does not", async () => {
  const turned = (x, text) => `BT /F 10 Tf 0 1 -1 0 ${x} 715 Tm (${text}) Tj ET\n`;
  const table = at(50, 715, "Grain") + grid(SACKS, 100);
  expect((await readPdf(table + turned(158, "In") + turned(258, "Out"))).text).toBe(SACKS_READ);
  expect((await readPdf(table + turned(20, "Draft") + turned(590, "Copy"))).text).toMatch(/\| 8 \|\s+Draft\s+Copy$/);
});

test("a table that runs on to the next page has its header there too", async () => {
  const body = pdfOf([grid([["Grain", "In", "Out"], ...SACKS], 100), grid(SACKS, 100), grid(SACKS, 170)]);
  const site = await serve({ "/": { type: "application/pdf", body } });
  const pages = (await sharedWeb().call("web.fetch", { url: site.url() })).markdown.split(/\s*## Page \d\s+/);
  expect(pages.slice(1)).toEqual([SACKS_READ, SACKS_READ, SACKS_READ.replace("| Grain | In | Out |", "| | | |")]);
});

test("a table in Hebrew begins with its rightmost column", async () => {
  const font = `/H << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding << /Differences [97 /afii57664 /afii57665 /afii57666] >> >>`;
  const rows = [
    ["c", "b", "a"],
    ["2", "1", "ba"],
    ["4", "3", "cb"],
  ];
  const { text } = await readPdf(grid(rows, 100).replaceAll("/F", "/H"), { font });
  expect(text).toBe("| א | ב | ג |\n| --- | --- | --- |\n| אב | 1 | 2 |\n| בג | 3 | 4 |");
});

test("in a boxed table a cell stands in each row that it spans, and a heading over each of its columns", async () => {
  const across = (y, from = 45) => `${from} ${y} m 445 ${y} l S\n`;
  const down = (x, top = 710) => `${x} ${top} m ${x} 645 l S\n`;
  const box = [
    across(710),
    across(697, 245),
    across(684),
    across(671, 145),
    across(658),
    down(45),
    down(145),
    down(245),
    down(345, 697),
    down(445),
  ];
  const rows = [
    ["Mill", "Grain", "Sacks", ""],
    ["", "", "In", "Out"],
    ["North", "Rye", "5", "7"],
    ["", "Oats", "6", "8"],
    ["South", "Rye", "1", "2"],
  ];
  const { text } = await readPdf(box.join("") + grid(rows, 100));
  expect(text).toBe(
    "| Mill | Grain | Sacks In | Sacks Out |\n| --- | --- | --- | --- |\n| North | Rye | 5 | 7 |\n| North | Oats | 6 | 8 |\n| South | Rye | 1 | 2 |",
  );
});

test("rules under figures alone join no cells", async () => {
  const sums = [["Grain", "In", "Out"], ...SACKS, ["", "11", "15"]];
  const under = (y) => `145 ${y} m 300 ${y} l S\n`;
  expect((await readPdf(rule(697) + under(684) + under(671) + grid(sums, 100))).text).toBe(`${SACKS_READ}\n| | 11 | 15 |`);
});

test("code keeps its indentation", async () => {
  const lines = [at(50, 700, "if full:"), at(74, 688, "grind(rye)"), at(50, 676, "stop()")].join("").replaceAll("/F", "/M");
  const { text } = await readPdf(lines, { font: "/M << /Type /Font /Subtype /Type1 /BaseFont /Courier >>" });
  expect(text).toBe("```\nif full:\n    grind(rye)\nstop()\n```");
});

const square = (x, y, paint = "S") => `${x} ${y - 1} 9 9 re ${paint}\n`;
const cross = (x, y) => `${x} ${y - 1} m ${x + 9} ${y + 8} l S ${x} ${y + 8} m ${x + 9} ${y - 1} l S\n`;
const tick = (x, y) => `${x + 1} ${y + 3} m ${x + 3.5} ${y} l ${x + 8} ${y + 7} l S\n`;
const labelled = (...shapes) => shapes.map((shape, index) => shape + at(64, 700 - 14 * index, ["Rye", "Oats"][index])).join("");

test.each([
  ["a crossed box and an empty one", labelled(square(50, 700) + cross(50, 700), square(50, 686)), "☒ Rye\n☐ Oats"],
  ["a ticked box", labelled(square(50, 700), square(50, 686) + tick(50, 686)), "☐ Rye\n☒ Oats"],
  ["empty boxes", labelled(square(50, 700), square(50, 686)), "☐ Rye\n☐ Oats"],
  ["a tick and a cross", labelled(tick(50, 700), cross(50, 686)), "✓ Rye\n✗ Oats"],
  ["a legend's colours", labelled(square(50, 700, "B"), square(50, 686, "B")), "Rye\nOats"],
  ["a chart's markers", labelled(cross(50, 700), "50 686 m 54 694 l 58 686 l S\n"), "Rye\nOats"],
])("shapes that are %s", async (_, operators, expected) => expect((await readPdf(operators)).text).toBe(expected));
