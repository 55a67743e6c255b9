// Grids that scripts draw as several tables, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const WHOLE = "| Name | Sum |\n| --- | --- |\n| Oak | 4 |\n| Elm | 5 |";
const SHEET = "<style>table { border-spacing: 0 } tr { height: 30px } td { width: 90px } .pane { float: left }</style>";

const cells = (words, attributes = "") => words.map((each) => `<td ${attributes}>${each}`).join("");
const head = (...names) => `<table><tr class="grid-header-row">${cells(names)}</table>`;
const body = (...rows) => `<table>${rows.map((row) => `<tr>${cells(row)}`).join("")}</table>`;
const inRow = (role, ...words) => `<div role="row"><table role="presentation"><tr>${cells(words, `role="${role}"`)}</table></div>`;
const marked = (role, ...rows) =>
  `<table role="presentation">${rows.map((row) => `<tr role="row">${cells(row, `role="${role}"`)}`).join("")}</table>`;
const over = (side, html) => `<div style="position: absolute; top: 0; ${side}: 0; width: 92px; overflow: hidden">${html}</div>`;
const scrolling = (...parts) => `<div style="position: relative; width: 184px">${parts.join("")}</div>`;
const placed = (role, index, words) => `<div role="${role}" ${index} style="width: 90px; height: 30px">${words}</div>`;
const pane = (column, name, ...values) =>
  `<div class="pane"><div>${placed("columnheader", `aria-colindex="${column}"`, name)}</div>` +
  values
    .map((each, at) => `<div role="row" aria-rowindex="${at + 1}">${placed("gridcell", `aria-colindex="${column}"`, each)}</div>`)
    .join("") +
  "</div>";
const column = (index, ...values) =>
  `<div class="pane">${values.map((each, at) => placed("gridcell", `aria-rowindex="${at + 1}" aria-colindex="${index}"`, each)).join("")}</div>`;
const line = (role, words, style = "") =>
  `<div role="row" style="display: flex; ${style}">${words.map((each) => placed(role, "", each)).join("")}</div>`;
const lines = (names, rows, style) => line("columnheader", names, style) + rows.map((row) => line("cell", row, style)).join("");
const ROWS = [
  ["Oak", 4],
  ["Elm", 5],
];

inBothEngines((open) => {
  const read = async (html) => (await open(`<!doctype html>${SHEET}${html}<script>0</script>`)).answer.markdown;

  test("a frozen column of checkboxes joins its rows", async () => {
    const box = `<input type="checkbox" aria-label="Pick">`;
    const left = `<table><tr><th>${box}</table>${body([box], [box])}`;
    expect(await read(`<div class="pane">${left}</div><div class="pane">${head("Name", "Sum")}${body(...ROWS)}</div>`)).toMatch(
      /^\| \[checkbox[^|]*\| Name \| Sum \|\n.*\n\| \[checkbox: Pick \(Oak[^|]*\| Oak \| 4 \|/,
    );
  });

  test.each([
    ["a header of plain cells", `${head("Name", "Sum")}${body(...ROWS)}`],
    [
      "a header that comes last",
      `<div style="padding-top: 30px">${body(...ROWS)}</div><div style="position: absolute; top: 8px">${head("Name", "Sum")}</div>`,
    ],
    [
      "a frozen column",
      `<div class="pane">${head("Name")}${body(["Oak"], ["Elm"])}</div><div class="pane">${head("Sum")}${body([4], [5])}</div>`,
    ],
    [
      "a frozen column, and both headers last",
      `<div style="display: flex; padding-top: 30px">${body(["Oak"], ["Elm"])}${body([4], [5])}</div>
        <div style="position: absolute; top: 8px; display: flex">${head("Name")}${head("Sum")}</div>`,
    ],
    [
      "a table in each row",
      `<div role="grid">${inRow("columnheader", "Name", "Sum")}${ROWS.map((row) => inRow("gridcell", ...row)).join("")}</div>`,
    ],
    ["a header outside its grid", `${marked("columnheader", ["Name", "Sum"])}<div role="grid">${marked("gridcell", ...ROWS)}</div>`],
    [
      "a copy that lies over empty cells",
      scrolling(head("", "Sum"), body(["", 4], ["", 5]), over("left", head("Name") + body(["Oak"], ["Elm"]))),
    ],
    [
      "copies that lie over the same words, at both ends",
      scrolling(
        head("Name", "Sum"),
        body(...ROWS),
        over("left", head("Name") + body(["Oak"], ["Elm"])),
        over("right", head("Sum") + body([4], [5])),
      ),
    ],
    [
      "a copy that lies over room left for it",
      scrolling(
        `<div role="table">${lines(["Sum"], [[4], [5]], "padding-left: 92px")}</div>`,
        over("left", `<div role="table">${lines(["Name"], [["Oak"], ["Elm"]])}</div>`),
      ),
    ],
    [
      "a body that keeps the header's words out of sight",
      `<table><thead><tr><th>Name<th>Sum</table>${body(...ROWS).replace("<tr>", '<thead><tr style="height: 0"><th>Name<th>Sum<tbody><tr>')}`,
    ],
    [
      "a header that comes last in its own table",
      `<div role="table" style="display: flex; flex-direction: column-reverse">
        <div role="rowgroup">${ROWS.map((row) => line("cell", row)).join("")}</div>
        <div role="rowgroup">${line("columnheader", ["Name", "Sum"])}</div></div>`,
    ],
    ["panes that each have a header", `<div role="grid">${pane(1, "Name", "Oak", "Elm")}${pane(2, "Sum", 4, 5)}</div>`],
    [
      "names in plain boxes over the columns",
      `<div role="grid"><div style="display: flex"><div style="width: 90px">Name</div><div style="width: 90px">Sum</div></div>
        ${column(1, "Oak", "Elm")}${column(2, 4, 5)}</div>`,
    ],
  ])("%s reads as one table", async (_, html) => expect(await read(html)).toBe(WHOLE));

  test("a header of two rows and a footer of their own join the body", async () => {
    const header = `<table><thead><tr><th rowspan="2">Name<th>Cost<tr><th>Sum</table>`;
    expect(await read(`${header}${body(...ROWS)}<div class="grid-footer">${body(["All", 9])}</div>`)).toBe(
      `${WHOLE.replace("Sum", "Cost Sum")}\n| All | 9 |`,
    );
  });

  test("a table that is all foot joins the body", async () => {
    expect(await read(`${head("Name", "Sum")}${body(...ROWS)}<table><tfoot><tr><td>All<td>9</table>`)).toBe(`${WHOLE}\n| All | 9 |`);
  });

  test("a column that has yet to scroll out from under a pinned one is read", async () => {
    const wide = `<div role="table" style="width: 270px">${lines(
      ["Name", "Sum", ""],
      ROWS.map((row) => [...row, ""]),
    )}</div>`;
    const pinned = `<div role="table" style="background: #fff">${lines(["Use"], [["Beams"], ["Boats"]])}</div>`;
    expect(await read(scrolling(`<div style="overflow: hidden">${wide}</div>`, over("right", pinned)))).toBe(
      "| Name | Sum | Use |\n| --- | --- | --- |\n| Oak | 4 | Beams |\n| Elm | 5 | Boats |",
    );
  });

  test("a table that another hides wholly is not read", async () => {
    const front = `<div style="position: absolute; inset: 0; background: #fff">${body(["Ash", 1], ["Fir", 2])}</div>`;
    expect(await read(scrolling(body(...ROWS), front))).not.toContain("Oak");
  });

  test("the title of a group of rows is a row", async () => {
    const rows = `<div role="rowgroup"><div>Hard woods</div>${ROWS.map((row) => line("gridcell", row)).join("")}</div>`;
    expect(await read(`<div role="grid">${line("columnheader", ["Name", "Sum"])}${rows}</div>`)).toBe(
      WHOLE.replace("| Oak", "| Hard woods | |\n| Oak"),
    );
  });

  test.each([
    [
      "a box round their names",
      `<div role="row"><div><div>Tree</div><div>${placed("columnheader", "", "Name")}${placed("columnheader", "", "Sum")}</div></div></div>`,
    ],
    [
      "a row of one cell",
      `<div role="row">${placed("columnheader", 'aria-colspan="2"', "Tree")}</div>${line("columnheader", ["Name", "Sum"])}`,
    ],
  ])("columns take the name of their group from %s", async (_, header) => {
    expect(await read(`<div role="grid">${header}${ROWS.map((row) => line("gridcell", row)).join("")}</div>`)).toBe(
      WHOLE.replace(/Name|Sum/g, "Tree $&"),
    );
  });

  test("a group of columns keeps the words that stand directly in its box", async () => {
    const header = `<div role="row"><div>Tree <span>(felled)</span><div>${placed("columnheader", "", "Name")}</div></div></div>`;
    expect(await read(`<div role="grid">${header}${ROWS.map((row) => line("gridcell", row)).join("")}</div>`)).toContain("Tree (felled)");
  });

  test("a table of other words that lies over one takes none of its cells", async () => {
    expect(await read(scrolling(head("Name", "Sum"), body(...ROWS), over("left", body(["Ash"], ["Fir"], ["Yew"]))))).toContain(WHOLE);
  });

  test("cells that are placed one by one go under their header, the empty ones too", async () => {
    const cell = (words, at) =>
      `<div style="position: absolute; top: ${(at >> 1) * 30}px; left: ${(at % 2) * 90}px; width: 90px; height: 30px">${words}</div>`;
    const html = `${head("Name", "Sum")}<div style="position: relative">${["Oak", "", "Elm", 5].map(cell).join("")}</div>`;
    expect(await read(html)).toBe(WHOLE.replace("4 ", ""));
  });

  test("a table in a footer does not go under one that it holds", async () => {
    expect(await read(`<div class="footer">${body([body(["Save"])])}</div>`)).toBe("Save");
  });

  test("a table in a caption is written once", async () => {
    expect((await read(`<table><caption>${body(...ROWS)}</caption></table>`)).match(/Oak/g)).toHaveLength(1);
  });

  test("a grid within a line keeps what it holds beside its rows", async () => {
    expect(await read(`<h2><div role="grid">${lines(["Name", "Sum"], ROWS)}Page 1</div></h2>`)).toBe(
      "## Name: Oak, Sum: 4; Name: Elm, Sum: 5 Page 1",
    );
  });

  test("tables of one length stay apart where one is under the other", async () => {
    expect((await read(body(...ROWS).repeat(2))).match(/^\| ---/gm)).toHaveLength(2);
  });
});
