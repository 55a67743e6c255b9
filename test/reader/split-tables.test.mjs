// Grids that scripts draw as several tables, in both engines.
import { describe, expect, test } from "vitest";
import { openIn, withChromium } from "../chromium/support.mjs";
import { openPage } from "../support.mjs";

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
const ROWS = [
  ["Oak", 4],
  ["Elm", 5],
];

const testsOf = (open) => () => {
  const read = async (html) => (await open(`<!doctype html>${SHEET}${html}<script>0</script>`)).answer.markdown;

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

  test("a table of other words that lies over one takes none of its cells", async () => {
    expect(await read(scrolling(head("Name", "Sum"), body(...ROWS), over("left", body(["Ash"], ["Fir"], ["Yew"]))))).toContain(WHOLE);
  });

  test("tables of one length stay apart where one is under the other", async () => {
    expect((await read(body(...ROWS).repeat(2))).match(/^\| ---/gm)).toHaveLength(2);
  });
};

describe("in the built-in engine", testsOf(openPage));
withChromium("in Chromium", testsOf(openIn));
