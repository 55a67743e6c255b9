// Tables that are only boxes, lined up by a sheet. Both engines must find the same columns.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const TICK = `<svg class="icon-check" width="9" height="9"></svg>`;
const ROWS = [
  ["", "Free", "Team"],
  ["Seats", "1", "25"],
  ["Audit log", "", TICK],
  ["Support", "Forum", `<a href="/help">By phone</a>`],
];
const TABLE = `| | Free | Team |
| --- | --- | --- |
| Seats | 1 | 25 |
| Audit log | | ✓ |
| Support | Forum | [By phone][1] |`;
const WITH_TITLE = TABLE.replace("| Support", "| Help | | |\n| Support");

const cells = (row) => row.map((cell) => `<div>${cell}</div>`).join("");
const boxes = (rows) => rows.map((row) => `<div class="row">${cells(row)}</div>`).join("");
const page = (rules, body) => `<!doctype html><style>${rules}</style><div class="all">${body}</div>`;

const ONE_GRID = `.all { display: grid; grid-template-columns: [name] minmax(9em, 2fr) repeat(2, 1fr) }`;
const BOLD_TOP = `.all > :nth-child(-n + 3) { font-weight: bold }`;
const GRID_ROWS = `.row { display: grid; grid-template-columns: 2fr 1fr 1fr }`;
const HEADER = `.all > .row:first-of-type { font-weight: bold }`;

const columnOf = (at) => ROWS.map((row) => row[at]);
const SIDE_BY_SIDE = `.all { display: flex } .row { flex: 1 } .row > div, li { height: 30px } ul { margin: 0 }`;
const asList = ([name, ...values]) => `<div class="row"><div>${name}</div><ul>${values.map((each) => `<li>${each}`).join("")}</ul></div>`;

inBothEngines((open) => {
  const markdownOf = async (html) => (await open(html)).answer.markdown;

  test.each([
    ["boxes", page(SIDE_BY_SIDE, boxes([0, 1, 2].map(columnOf)))],
    ["lists", page(SIDE_BY_SIDE, [0, 1, 2].map(columnOf).map(asList).join(""))],
    [
      "boxes, with none in the corner",
      page(`${SIDE_BY_SIDE} .row:first-child { padding-top: 30px }`, boxes([columnOf(0).slice(1), columnOf(1), columnOf(2)])),
    ],
    [
      "one grid that is filled downwards",
      page(
        `.all { display: grid; grid-auto-flow: column; grid-template-rows: repeat(4, 30px) }`,
        [0, 1, 2].map(columnOf).map(cells).join(""),
      ),
    ],
  ])("columns of %s are a table", async (_, html) => expect(await markdownOf(html)).toBe(TABLE));

  test("a timetable's entries stand under their days, for as long as they last", async () => {
    const places = { Mon: "1/2", Tue: "1/3", "9:00": "2/1", "10:00": "4/1", Yoga: "5/3", Pilates: "2/2/6/3" };
    const items = Object.entries(places).map(([text, area]) => `<div style="grid-area: ${area}">${text}</div>`);
    expect(await markdownOf(page(`.all { display: grid; grid-auto-rows: 30px }`, items.join("")))).toBe(
      "| | Mon | Tue |\n| --- | --- | --- |\n| 9:00 | Pilates | |\n| 10:00 | (continued) | Yoga |",
    );
  });

  test.each([
    [
      "cards that each have their own figures",
      page(
        SIDE_BY_SIDE,
        boxes([
          ["Free", "$0", "1 seat"],
          ["Team", "$9", "5 seats"],
          ["Firm", "$30", "25 seats"],
        ]),
      ),
    ],
    [
      "columns of words",
      page(
        SIDE_BY_SIDE,
        boxes([
          ["About", "Jobs", "Press"],
          ["Help", "Guides", "Status"],
          ["Legal", "Terms", "Privacy"],
        ]),
      ),
    ],
    ["columns whose rows are not level", page(`${SIDE_BY_SIDE} .row:first-child { padding-top: 75px }`, boxes([0, 1, 2].map(columnOf)))],
  ])("%s are no table", async (_, html) => expect(await markdownOf(html)).not.toContain("|"));

  test.each([
    ["one grid", page(ONE_GRID + BOLD_TOP, ROWS.map(cells).join("")), TABLE],
    ["rows that give their cells to one grid", page(`${ONE_GRID} .row { display: contents } ${HEADER}`, boxes(ROWS)), TABLE],
    ["a grid for each row", page(GRID_ROWS + HEADER, boxes(ROWS)), TABLE],
    ["flexible rows", page(`.row { display: flex } .row > * { flex: 1 } .row:first-child { background: silver }`, boxes(ROWS)), TABLE],
    [
      "a table by its display",
      page(`.all { display: table } .row { display: table-row } .row > * { display: table-cell } ${HEADER}`, boxes(ROWS)),
      TABLE,
    ],
    [
      "rows of floats",
      page(`.row { display: flow-root } .row > * { float: left; width: 30%; min-height: 1px } ${HEADER}`, boxes(ROWS)),
      TABLE,
    ],
    [
      "rows in a body, between other things",
      page(GRID_ROWS + HEADER, `<h2>Plans</h2>${boxes(ROWS.slice(0, 1))}<div>${boxes(ROWS.slice(1))}</div><p>Tax is extra.</p>`),
      `## Plans\n\n${TABLE}\n\nTax is extra.`,
    ],
    ["a row of inline blocks each", page(`.row > * { display: inline-block; width: 30% } ${HEADER}`, boxes(ROWS)), TABLE],
    [
      "a row of placed cells each",
      page(
        `.row { position: relative; height: 30px } .row > * { position: absolute; left: 0; width: 90px }
          .row > :nth-child(2) { left: 100px } .row > :nth-child(3) { left: 200px } ${HEADER}`,
        boxes(ROWS),
      ),
      TABLE,
    ],
    [
      "a head and a body, each in a box",
      page(
        `${GRID_ROWS} .head { font-weight: bold }`,
        `<div class="head">${boxes(ROWS.slice(0, 1))}</div><div>${boxes(ROWS.slice(1))}</div>`,
      ),
      TABLE,
    ],
    ["rows with a title among them", page(GRID_ROWS + HEADER, `${boxes(ROWS.slice(0, 3))}<p>Help</p>${boxes(ROWS.slice(3))}`), WITH_TITLE],
    [
      "one grid with a title across it",
      page(ONE_GRID + BOLD_TOP, `${ROWS.slice(0, 3).map(cells).join("")}<p style="grid-column: 1 / -1">Help</p>${cells(ROWS[3])}`),
      WITH_TITLE,
    ],
  ])("%s is a table", async (_, html, expected) => expect(await markdownOf(html)).toBe(expected));

  const files = (asRow) => {
    const [header, ...rows] = [
      ["Name", "Size", "Owner"],
      ["Oak", "", "Ann"],
      ["Elm", "5", ""],
    ];
    return `${page(`${GRID_ROWS} .all > :first-child { font-weight: bold }`, boxes([header]) + rows.map(asRow).join(""))}<p id="out"></p><script>0</script>`;
  };
  const filesAs = (oak, elm) => `| Name | Size | Owner |\n| --- | --- | --- |\n| ${oak} | | Ann |\n| ${elm} | 5 | |`;

  test.each([
    ["are links", (row) => `<a class="row" href="/${row[0]}">${cells(row)}</a>`],
    ["lie in links", (row) => `<a href="/${row[0]}">${boxes([row])}</a>`],
  ])("rows that %s are a table", async (_, asRow) => {
    const page = await open({ "/": files(asRow), "/Elm": "<p>An elm" });
    expect(page.answer.markdown).toBe(filesAs("[Oak][1]", "[Elm][2]"));
    expect(await page.follow(2)).toShow("An elm");
  });

  test("rows that are buttons are a table", async () => {
    const page = await open(files((row) => `<div class="row" onclick="out.append('Chose ${row[0]}')">${cells(row)}</div>`));
    expect(page.answer.markdown).toBe(filesAs("[button: Oak][f1]", "[button: Elm][f2]"));
    expect(await page.press("f2")).toShow("Chose Elm");
  });

  const SCORES = [
    ["Ada", "North", "30 points"],
    ["Ben", "South", "20 points"],
    ["Cy", "West", "10 points"],
  ];

  test.each([
    ["tiles", page(ONE_GRID, cells([..."ABCDEFGHI"]))],
    ["a list whose first row is marked out", page(GRID_ROWS + HEADER, boxes(SCORES))],
    ["cards whose parts stand under one another", page(`.row { display: grid } ${HEADER}`, boxes(ROWS))],
    ["rows that keep to no columns", page(`.row { display: flex } .row:last-child { margin-left: 600px } ${HEADER}`, boxes(ROWS))],
  ])("%s are no table", async (_, html) => expect(await markdownOf(html)).not.toContain("|"));
});
