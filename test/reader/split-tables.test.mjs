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
  ])("%s reads as one table", async (_, html) => expect(await read(html)).toBe(WHOLE));

  test("tables of one length stay apart where one is under the other", async () => {
    expect((await read(body(...ROWS).repeat(2))).match(/^\| ---/gm)).toHaveLength(2);
  });
};

describe("in the built-in engine", testsOf(openPage));
withChromium("in Chromium", testsOf(openIn));
