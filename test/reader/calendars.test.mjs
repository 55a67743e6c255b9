// Calendars whose entries stand apart from their days in the source, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const NAMES = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const DAYS = [29, 30, 31, ...Array.from({ length: 30 }, (_, at) => at + 1), 1, 2];
const WEEKS = [0, 1, 2, 3, 4].map((week) => DAYS.slice(week * 7, week * 7 + 7));
const ENTRIES = [
  { name: "Dentist", week: 1, column: 2, days: 1, line: 1 },
  { name: "Choir", week: 1, column: 2, days: 1, line: 2 },
  { name: "Fair", week: 2, column: 1, days: 3, line: 1 },
];
const MONTH = `| Mon | Tue | Wed | Thu | Fri | Sat | Sun |
| --- | --- | --- | --- | --- | --- | --- |
| 29 | 30 | 31 | 1 | 2 | 3 | 4 |
| 5 | 6 | 7; Dentist; Choir | 8 | 9 | 10 | 11 |
| 12 | 13; Fair (until 15) | 14 | 15 | 16 | 17 | 18 |
| 19 | 20 | 21 | 22 | 23 | 24 | 25 |
| 26 | 27 | 28 | 29 | 30 | 1 | 2 |`;

const boxes = (texts, tag = "div") => texts.map((text) => `<${tag}>${text}</${tag}>`).join("");
const page = (body, rules = "") => `<!doctype html><style>
  .all { position: relative; width: 700px } .row { display: flex; position: relative } .row > div { flex: 1 } .week { height: 80px }
  .entry { position: absolute; height: 18px } ${rules}</style><div class="all">${body}</div>`;
const HEAD = `<div class="row" style="height: 20px">${boxes(NAMES)}</div>`;
const WEEK_ROWS = WEEKS.map((week) => `<div class="row week">${boxes(week)}</div>`).join("");
const laid = ({ name, column, days }, top) =>
  `<div class="entry" style="inset-inline-start: ${column * 100}px; width: ${days * 100}px; top: ${top}px">${name}</div>`;
const LAYER = `<div>${ENTRIES.map((entry) => laid(entry, 20 + entry.week * 80 + entry.line * 20)).join("")}</div>`;
const entriesOf = (week) => ENTRIES.filter((entry) => entry.week === week);

function rowsOfTable(week, at) {
  const lines = entriesOf(at).map(
    ({ name, column, days }) => `<tr><td colspan="${column}"></td><td colspan="${days}"><p>${name}</td></tr>`,
  );
  return `<table class="week"><tr>${boxes(week, "td")}</tr>${lines.join("")}</table>`;
}

const hours = (times) =>
  `<div style="flex: none; width: 60px">${times.map((time) => `<div style="height: 40px">${time}</div>`).join("")}</div>`;
const timed = (name, top, height) => `<div class="entry" style="top: ${top}px; height: ${height}px; width: 100%">${name}</div>`;
const TIMES = ["11 am", "12 pm", "1 pm", "2 pm"];
const WEEK_HEAD = `<div class="row" style="padding-left: 60px">${boxes(NAMES.slice(0, 3))}</div>`;
const weekBody = (times) => `<div class="row">${hours(times)}<div style="position: relative"></div>
  <div style="position: relative">${timed("Dentist", 40, 80)}</div><div style="position: relative">${timed("Lunch", 20, 20)}</div></div>`;
const WEEK = `| | Mon | Tue | Wed |
| --- | --- | --- | --- |
| 11 am | | | Lunch |
| 12 pm | | Dentist | |
| 1 pm | | (continued) | |
| 2 pm | | | |`;

inBothEngines((open) => {
  const markdownOf = async (html) => (await open(html)).answer.markdown;

  test.each([
    ["in one layer", page(HEAD + WEEK_ROWS + LAYER)],
    ["in one layer, from right to left", page(HEAD + WEEK_ROWS + LAYER, ".all { direction: rtl }")],
    [
      "after each week",
      page(
        HEAD +
          WEEKS.map((week, at) => {
            const entries = entriesOf(at).map((entry) => laid(entry, entry.line * 20));
            return `<div class="row week">${boxes(week)}${entries.join("")}</div>`;
          }).join(""),
      ),
    ],
    [
      "in a table's rows under each week",
      page(HEAD + WEEKS.map(rowsOfTable).join(""), "table { width: 100%; table-layout: fixed; border-spacing: 0 } p { margin: 0 }"),
    ],
  ])("a month's entries %s stand in their days", async (_, html) => expect(await markdownOf(html)).toBe(MONTH));

  test("an entry in its day's own box says how far it reaches", async () => {
    const fair = `<div style="position: relative"><div>13</div><div class="entry" style="width: 300px">Fair</div></div>`;
    expect(await markdownOf(page(HEAD + WEEK_ROWS.replace("<div>13</div>", fair)))).toContain("| 12 | 13 Fair (until 15) | 14 |");
  });

  test("a count is not taken for the next day", async () => {
    const weeks = WEEK_ROWS.replace("<div>2</div>", `<div><div>2</div><span class="count">3</span> booked</div>`);
    expect(await markdownOf(page(HEAD + weeks + LAYER))).toContain("| 1 | 2; 3 booked | 3 | 4 |\n| 5 | 6 | 7; Dentist; Choir |");
  });

  test("a dialog over a month stays out of it", async () => {
    const dialog = `<div role="dialog" class="entry" style="left: 0; top: 50px; width: 90px">Delete it?</div>`;
    const markdown = await markdownOf(page(HEAD + WEEK_ROWS + LAYER + dialog));
    expect(markdown).toContain(MONTH);
    expect(markdown).toContain("Delete it?");
  });

  test("a week that listens for its entries has a button for each, which is pressed", async () => {
    const week = `<div class="row week" onclick="out.append(event.target.textContent + ' pressed')">${boxes(WEEKS[1])}${laid(ENTRIES[0], 20)}</div>`;
    const rows = WEEKS.map((days, at) => (at === 1 ? week : `<div class="row week">${boxes(days)}</div>`));
    const shown = await open(`${page(HEAD + rows.join(""))}<p id="out"></p>`);
    expect(shown.answer.markdown).toMatch(/\| \[button: 7\]\[f\d+\] \[button: Dentist\]\[f\d+\] \|/);
    expect(await shown.press("Dentist")).toShow("Dentist pressed");
  });

  test("a ranking of thirty is no month", async () => {
    const rows = Array.from({ length: 30 }, (_, at) => `<div><span>${at + 1}</span> Song</div>`);
    expect(await markdownOf(page(rows.join("")))).not.toContain("|");
  });

  test("a week's entries stand under their days, beside their hours", async () => {
    expect(await markdownOf(page(WEEK_HEAD + weekBody(TIMES)))).toBe(WEEK);
  });

  test("a toolbar's buttons are not taken for the days", async () => {
    const toolbar = `<div class="row" style="padding-left: 60px; width: 160px">${boxes(["Day", "Week"])}</div>`;
    expect(await markdownOf(page(toolbar + WEEK_HEAD + weekBody(TIMES)))).toContain(WEEK);
  });

  test("entries are in their places where the hours have been scrolled", async () => {
    const pane = `<div id="pane" style="height: 80px; overflow: hidden auto; scrollbar-width: none">${weekBody(TIMES)}</div>`;
    expect(await markdownOf(`${page(WEEK_HEAD + pane)}<script>pane.scrollTop = 70</script>`)).toBe(WEEK);
  });

  test("what lasts all day, and what is before the first hour with words, have rows of their own", async () => {
    const allDay = `<div style="position: relative; height: 20px"><div class="entry" style="left: 60px; width: 420px">Fair</div></div>`;
    expect(await markdownOf(page(WEEK_HEAD + allDay + weekBody(["", ...TIMES])))).toContain(
      "| | Fair (until Tue) | | |\n| (earlier) | | | Lunch |\n| 11 am | | Dentist | |",
    );
  });
});
