import { expect, test } from "vitest";
import { serve, sharedWeb } from "../support.mjs";
import { officeFileOf } from "./office.mjs";

async function fetchOffice(folder, parts, statedSize) {
  const site = await serve({ "/": { headers: { "content-type": "application/zip" }, body: officeFileOf(folder, parts, statedSize) } });
  return sharedWeb().call("web.fetch", { url: site.url() });
}

const run = (text, style = "") => `<w:r><w:rPr>${style}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (runs, style = "") => `<w:p><w:pPr>${style}</w:pPr>${runs}</w:p>`;
const clause = (level, text) => paragraph(run(text), `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`);
const level = (at, format, text) =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;

test("a Word file keeps its headings, clause numbers and formulas, and not its hidden text", async () => {
  const half = "<m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>";
  const body = [
    paragraph(run("Lease"), `<w:pStyle w:val="Titre"/>`),
    ...[clause(0, "Duties"), clause(1, "Pay"), clause(1, "Sweep")],
    paragraph(
      `${run("Share: ")}${run("ghost", "<w:vanish/>")}${half}<w:fldSimple>${run(" of 10")}</w:fldSimple>${run("3", '<w:position w:val="8"/>')}`,
    ),
    clause(0, "End"),
  ];
  const { markdown } = await fetchOffice("word", {
    document: `<w:document><w:body>${body.join("")}</w:body></w:document>`,
    styles: `<w:styles><w:style w:type="paragraph" w:styleId="Titre"><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style></w:styles>`,
    numbering: `<w:numbering><w:abstractNum w:abstractNumId="0">${level(0, "decimal", "%1.")}${level(1, "lowerLetter", "(%2)")}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
  });
  expect(markdown).toBe("# Lease\n\n1. Duties\n   - (a) Pay\n   - (b) Sweep\n\nShare: $\\frac{1}{2}$ of 10^3\n\n2. End");
});

test("a Word file's letters in a font of signs read as the signs", async () => {
  const runs = [run("10 "), run("m\uf057", '<w:rFonts w:ascii="Symbol"/>'), run(" m", '<w:rFonts w:ascii="Arial"/>')];
  const { markdown } = await fetchOffice("word", { document: `<w:document><w:body>${paragraph(runs.join(""))}</w:body></w:document>` });
  expect(markdown).toBe("10 μΩ m");
});

const cell = (place, value, more = "") => `<c r="${place}" ${more}><v>${value}</v></c>`;

test.each([
  ["", "2031-05-04", "4 May 2031"],
  [`<workbookPr date1904="1"/>`, "2035-05-05", "5 May 2035"],
])("a workbook reads as it is shown %s", async (settings, systemDate, ownDate) => {
  const names = [..."BCDEFG"].map((column, at) => cell(`${column}3`, at + 1, 't="s"'));
  const values = [47972, 47972, 0.256, -1234.5, 123456789012, 9].map((value, at) => cell(`${"BCDEFG"[at]}4`, value, `s="${(at + 1) % 5}"`));
  const { markdown, notes } = await fetchOffice("xl", {
    workbook: `<workbook>${settings}<sheets><sheet name="May" r:id="worksheet1"/><sheet name="ghost" state="hidden" r:id="worksheet1"/></sheets></workbook>`,
    worksheet1: `<worksheet><cols><col min="7" max="7" hidden="1"/></cols><sheetData><row r="1">${cell("B1", 0, 't="s"')}</row>
      <row r="3">${names.join("")}</row><row r="4">${values.join("")}</row><row r="5" hidden="1">${cell("B5", 1)}</row></sheetData></worksheet>`,
    sharedStrings: `<sst>${["Ledger", "Day", "Due", "Rate", "Sum", "Id", "ghost"].map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
    styles: `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d mmm yyyy"/><numFmt numFmtId="165" formatCode="£#,##0.00;(£#,##0.00)"/></numFmts>
      <cellXfs>${[0, 14, 164, 9, 165].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
  });
  expect(markdown).toBe(
    `## May\n\nLedger\n\n| Day | Due | Rate | Sum | Id |\n|${" --- |".repeat(5)}\n| ${systemDate} | ${ownDate} | 26% | (£1,234.50) | 123456789012 |`,
  );
  expect(notes).toEqual(["Left out 1 hidden sheet, 1 hidden row, 1 hidden column."]);
});

const shape = (type, ...lines) =>
  `<sp><nvSpPr><nvPr><ph type="${type}"/></nvPr></nvSpPr><txBody>${lines.map((text, at) => `<p><pPr lvl="${at}"/><r><t>${text}</t></r></p>`).join("")}</txBody></sp>`;
const slide = (shapes, more = "") => `<sld ${more}><cSld><spTree>${shapes}</spTree></cSld></sld>`;

test("slides come in the order of the show, each under its title", async () => {
  const { markdown, notes } = await fetchOffice("ppt", {
    presentation: `<presentation><sldIdLst>${[2, 3, 1].map((at) => `<sldId id="25${at}" r:id="slide${at}"/>`).join("")}</sldIdLst></presentation>`,
    slide1: slide(shape("title", "Thanks")),
    slide2: slide(shape("body", "North", "Oban") + shape("title", "Routes") + shape("sldNum", "1")),
    slide3: slide(shape("title", "ghost"), 'show="0"'),
  });
  expect([markdown, notes]).toEqual(["## Slide 1: Routes\n\n- North\n  - Oban\n\n## Slide 3: Thanks", ["Left out 1 hidden slide."]]);
});

test.each([
  ["too_large", undefined],
  ["unsupported_type", 1000],
])("a zip bomb is refused as %s", async (code, statedSize) => {
  const { error } = await fetchOffice("word", { document: `<w:document>${" ".repeat(20e6)}</w:document>` }, statedSize);
  expect(error.code).toBe(code);
});

test("a workbook tells which cells are struck out or coloured, but not its header or a whole column", async () => {
  const [PLAIN, STRUCK, RED, GREEN, THEME] = [0, 1, 2, 3, 4];
  const row = (...cells) =>
    `<row>${cells.map(([text, style]) => `<c t="inlineStr" s="${style}"><is><t>${text}</t></is></c>`).join("")}</row>`;
  const rows = [
    row(["Order", RED], ["Sum", RED], ["Unit", RED]),
    row(["Oak", STRUCK], [4, STRUCK]),
    row(["Elm", PLAIN], [5, RED]),
    row(["Ash", PLAIN], [6, THEME]),
  ];
  const striped = [row(["Order", PLAIN], ["Sum", PLAIN]), row(["Oak", PLAIN], [4, GREEN]), row(["Elm", PLAIN], [5, GREEN])];
  const { markdown } = await fetchOffice("xl", {
    workbook: `<workbook><sheets><sheet name="May" r:id="worksheet1"/><sheet name="June" r:id="worksheet2"/></sheets></workbook>`,
    worksheet1: `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
    worksheet2: `<worksheet><sheetData>${striped.join("")}</sheetData></worksheet>`,
    styles: `<styleSheet><fonts><font/><font><strike/></font><font><color rgb="FF008000"/></font></fonts>
      <fills><fill/><fill><patternFill patternType="solid"><fgColor rgb="FFFFC7CE"/></patternFill></fill>
      <fill><patternFill patternType="solid"><fgColor theme="4" tint="0.6"/></patternFill></fill></fills>
      <cellXfs><xf/><xf fontId="1"/><xf fillId="1"/><xf fontId="2"/><xf fillId="2"/></cellXfs></styleSheet>`,
    theme: `<theme><clrScheme><dk1/><lt1/><dk2/><lt2/><accent1><srgbClr val="70AD47"/></accent1></clrScheme></theme>`,
  });
  expect(markdown.match(/^(Struck|Marked).*/gm)).toEqual([
    "Marked red: 5 in the row of Elm",
    "Struck out: the row of Oak",
    "Marked green: 6 in the row of Ash",
  ]);
});

test("a workbook states the rules that colour its cells", async () => {
  const row = (...texts) => `<row>${texts.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("")}</row>`;
  const rule = (range, attributes, ...formulas) =>
    `<conditionalFormatting sqref="${range}"><cfRule ${attributes}>${formulas.map((each) => `<formula>${each}</formula>`).join("")}</cfRule></conditionalFormatting>`;
  const rules = [
    rule("B2:B9", `type="cellIs" operator="between" dxfId="0"`, 5, 9),
    rule("A2:B9 D1", `type="expression" dxfId="1"`, "$B2&lt;0"),
    rule("A2:A9", `type="containsText" operator="containsText" text="Oak" dxfId="0"`, "SEARCH(1)"),
    rule("B:B", `type="top10" rank="3" bottom="1" dxfId="0"`),
    rule("B2:B9", `type="duplicateValues" dxfId="2"`),
  ];
  const { markdown } = await fetchOffice("xl", {
    workbook: `<workbook><sheets><sheet name="May" r:id="worksheet1"/></sheets></workbook>`,
    worksheet1: `<worksheet><sheetData>${row("Order", "Sum")}${row("Oak", 4)}</sheetData>${rules.join("")}</worksheet>`,
    styles: `<styleSheet><dxfs><dxf><fill><patternFill><bgColor rgb="FFFFC7CE"/></patternFill></fill></dxf>
      <dxf><font><strike/></font></dxf><dxf><font><b/></font></dxf></dxfs></styleSheet>`,
  });
  expect(markdown.replaceAll("\\", "").match(/^(Struck|Marked).*/gm)).toEqual([
    "Marked red by a rule, in B2:B9 (Sum): where the value is between 5 and 9",
    "Struck out by a rule, in A2:B9 (Order to Sum) and elsewhere: where $B2<0 holds",
    'Marked red by a rule, in A2:A9 (Order): where the value contains "Oak"',
    "Marked red by a rule, in B:B (Sum): the lowest 3",
  ]);
});

const wordText = async (body, parts) =>
  (await fetchOffice("word", { document: `<w:document><w:body>${body}</w:body></w:document>`, ...parts })).markdown;
const WHITE = '<w:color w:val="FFFFFF"/>';
const wordCell = (text, style = "") => `<w:tc><w:tcPr>${style}</w:tcPr>${paragraph(run(text))}</w:tc>`;

test.each([
  ["white or tiny text", paragraph(run("Seen") + run(" white", WHITE) + run(" tiny", '<w:sz w:val="2"/>')), "Seen"],
  ["white text on a shaded paragraph", paragraph(run("Seen", WHITE), '<w:shd w:fill="002060"/>'), "Seen"],
  ["white text that may lie on a picture", paragraph(`<w:r><w:pict/></w:r>${run("Seen", WHITE)}`), "Seen"],
  [
    "a list to choose from",
    paragraph(`${run("Size: ")}<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:ddList><w:result w:val="1"/><w:listEntry w:val="Small"/>
      <w:listEntry w:val="Large"/></w:ddList></w:ffData></w:fldChar></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`),
    "Size: Large",
  ],
  [
    "a row that begins late, and a cell with only a colour",
    `<w:tbl><w:tr>${wordCell("Mill")}${wordCell("Sacks")}${wordCell("State")}</w:tr>
     <w:tr><w:trPr><w:gridBefore w:val="1"/></w:trPr>${wordCell("5")}${wordCell("", '<w:shd w:fill="FF0000"/>')}</w:tr></w:tbl>`,
    "| Mill | Sacks | State |\n| --- | --- | --- |\n| | 5 | (red) |",
  ],
])("a Word file with %s", async (_, body, expected) => expect(await wordText(body)).toBe(expected));

test("a Word style with no id is nobody's", async () => {
  const styles = `<w:styles><w:style w:type="paragraph"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>`;
  expect(await wordText(paragraph(run("Seen")), { styles })).toBe("Seen");
});

test("a file is read though its server wrote line ends round it", async () => {
  const file = officeFileOf("word", { document: `<w:document><w:body>${paragraph(run("Seen"))}</w:body></w:document>` });
  const site = await serve({ "/": { type: "application/zip", body: Buffer.concat([Buffer.from("\r\n"), file, Buffer.from("\n")]) } });
  expect((await sharedWeb().call("web.fetch", { url: site.url() })).markdown).toBe("Seen");
});

test("a slide is read from the top, column by column, without what lies beside it", async () => {
  const shape = (text, x, y) =>
    `<sp><spPr><xfrm><off x="${x}" y="${y}"/><ext cx="10" cy="5"/></xfrm></spPr><txBody><p><r><t>${text}</t></r></p></txBody></sp>`;
  const shapes = [shape("Two", 0, 20), shape("One", 0, 10), shape("Parked", -50, 0), shape("Three", 50, 10), shape("Four", 50, 20)];
  const { markdown } = await fetchOffice("ppt", {
    presentation: `<presentation><sldIdLst><sldId r:id="slide1"/></sldIdLst><sldSz cx="100" cy="100"/></presentation>`,
    slide1: `<sld><cSld><spTree>${shapes.join("")}</spTree></cSld></sld>`,
  });
  expect(markdown).toBe("## Slide 1\n\nOne\n\nTwo\n\nThree\n\nFour");
});

test("a sheet's cells read as they are drawn", async () => {
  const [PLAIN, NOTHING, WHITE_FONT, SIGNS, GREEN] = [0, 1, 2, 3, 4];
  const text = (value, style) => `<c t="inlineStr" s="${style}"><is><t>${value}</t></is></c>`;
  const rich = (value, style) => `<c t="inlineStr" s="${style}"><is><r><t>${value}</t></r></is></c>`;
  const cells = [
    text("State", PLAIN),
    text("x", NOTHING),
    text("x", WHITE_FONT),
    rich("own", WHITE_FONT),
    text("ü", SIGNS),
    `<c s="${GREEN}"/>`,
  ];
  const { markdown, notes } = await fetchOffice("xl", {
    workbook: `<workbook><sheets><sheet name="May" r:id="worksheet1"/></sheets></workbook>`,
    worksheet1: `<worksheet><sheetData>${cells.map((each) => `<row>${text("a", PLAIN)}${each}</row>`).join("")}</sheetData></worksheet>`,
    styles: `<styleSheet><numFmts><numFmt numFmtId="170" formatCode=";;;"/></numFmts>
      <fonts><font/><font><color theme="0"/></font><font><name val="Wingdings"/></font></fonts>
      <fills><fill/><fill><patternFill patternType="solid"><fgColor indexed="11"/></patternFill></fill></fills>
      <cellXfs><xf/><xf numFmtId="170"/><xf fontId="1"/><xf fontId="2"/><xf fillId="1"/></cellXfs></styleSheet>`,
  });
  expect(markdown.match(/(?<=^\| a \|).*(?=\|)/gm).map((each) => each.trim())).toEqual(["State", "", "", "own", "✓", "(green)"]);
  expect(notes).toEqual(["Left out 1 white cell."]);
});
