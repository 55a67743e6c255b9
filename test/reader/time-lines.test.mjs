// Bars whose dates and lanes only their places tell, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const DAYS = ["4", "5", "6", "7", "8", "9"];
const boxes = (texts) => texts.map((text) => `<div>${text}</div>`).join("");
const page = (body, rules = "") => `<!doctype html><style>
  .row { display: flex } .side { width: 100px } .side > div, .lane { height: 30px } .scale { display: flex; width: 600px; height: 30px }
  .scale > div { flex: 1 } .lane { position: relative; width: 600px } .bar { position: absolute; top: 3px; height: 24px; background: #69f }
  ${rules}</style>${body}`;
const scale = (ticks = DAYS) => `<div class="scale">${boxes(ticks)}</div>`;
const bar = (name, start, length) => `<div class="bar" style="left: ${start * 100}px; width: ${length * 100}px">${name}</div>`;
const lane = (...bars) => `<div class="lane">${bars.join("")}</div>`;
const LANES = lane(bar("Lunch", 1, 3)) + lane() + lane(bar("Dentist", 0, 1), bar("Fair", 4, 2));
const NAMES = `<div class="side" style="margin-top: 30px">${boxes(["Oak", "Elm", "Ash"])}</div>`;
const rows = (ticks, named) =>
  [["Task", scale(ticks)], ...named].map(([name, rest]) => `<div class="row"><div class="side">${name}</div>${rest}</div>`).join("");

inBothEngines((open) => {
  const remarksIn = async (html) => (await open(html)).answer.markdown.split("\n").filter((line) => line.includes("("));

  test.each([
    [
      "lanes that are named in a pane before them",
      `<div class="row">${NAMES}<div>${scale()}${LANES}</div></div>`,
      ["Lunch (Oak, 5 to 7)", "Dentist (Ash, 4)", "Fair (Ash, 8 to 9)"],
    ],
    [
      "panes that are alike, with the names last",
      `<div style="position: relative"><div class="pane" style="left: 100px">${scale()}</div><div class="pane" style="left: 100px; top: 30px">${LANES}</div>
        <div class="pane">${NAMES}</div></div><style>.pane { position: absolute }</style>`,
      ["Lunch (Oak, 5 to 7)", "Dentist (Ash, 4)", "Fair (Ash, 8 to 9)"],
    ],
    ["rows that begin with their names", rows(DAYS, [["Oak", lane(bar("Lunch", 1, 3))]]), ["Lunch (5 to 7)"]],
    [
      "months over the days",
      `<div><div class="row"><div style="width: 200px">March</div><div>April</div></div>${scale(["30", "31", "1", "2", "3", "4"])}</div>${lane(bar("Lunch", 1, 2))}`,
      ["Lunch (31 March to 1 April)"],
    ],
    [
      "hours",
      scale(["10am", "11am", "12pm", "1pm", "2pm", "3pm"]) + lane(bar("Dentist", 0.5, 1), bar("Lunch", 2, 2), bar("Fair", 5, 1)),
      ["Dentist (within 10am to 12pm)", "Lunch (12pm to 2pm)", "Fair (3pm to the end)"],
    ],
    ["a bar that goes on beyond the scale", scale() + lane(bar("Lunch", 0, 1), bar("Fair", 4, 4)), ["Lunch (4)", "Fair (8 to after 9)"]],
    [
      "bars with no words",
      rows(
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun"],
        [
          ["Plan", lane(bar("", 0, 2))],
          ["Build", lane(bar("", 2, 3))],
        ],
      ),
      ["(blue bar, Jan to Feb)", "(blue bar, Mar to May)"],
    ],
    [
      "a grid that holds both scale and bars",
      `<div style="display: grid; grid-template-columns: repeat(7, 90px)">${boxes(["Room", ...DAYS, "Oak"])}<div style="grid-column: 3 / 6; background: #69f">Lunch</div></div>`,
      ["Lunch (5 to 7)"],
    ],
    [
      "two time lines",
      [DAYS, ["14", "15", "16", "17", "18", "19"]].map((days) => `<section>${scale(days)}${lane(bar("Lunch", 1, 3))}</section>`).join(""),
      ["Lunch (5 to 7)", "Lunch (15 to 17)"],
    ],
  ])("a time line of %s", async (_, body, expected) => expect(await remarksIn(page(body))).toEqual(expected));

  test.each([
    ["figures that are no scale", scale(["12 open", "5 late", "31 done", "2 lost"]) + lane(bar("Saved", 0, 1.5), bar("Sent", 3, 1.5))],
    ["links to pages", scale(DAYS.map((day) => `<a href="/${day}">${day}</a>`)) + lane(bar("Saved", 1, 2))],
    ["one box that fits no ticks", scale() + lane(bar("Saved", 1.4, 2.1))],
    ["a root that is placed", `<html style="position: absolute; left: 0; width: 600px; background: tan">${scale()}`],
    ["a tooltip", scale() + lane(bar("Saved", 1, 2).replace("class", `role="tooltip" class`))],
    [
      "the rows of a windowed list",
      `${scale()}<div class="lane">${["Ann", "Bob"].map((name, at) => `<div class="bar" style="left: 0; width: 600px; top: ${at * 24}px">${name}</div>`).join("")}</div>`,
    ],
  ])("nothing is said of %s", async (_, body) => expect(await remarksIn(page(body))).toEqual([]));

  test("an item of a grid's table says which later columns it reaches", async () => {
    const at = (text, area) => `<div style="grid-area: ${area}">${text}</div>`;
    const items = [
      at("Mon", "1 / 2"),
      at("Tue", "1 / 3"),
      at("Wed", "1 / 4"),
      at("Oak", "2 / 1"),
      at("Ash", "3 / 1"),
      at("Fair", "2 / 2 / 3 / 4"),
      at("Lunch", "3 / 4"),
    ];
    const { answer } = await open(page(`<div style="display: grid; grid-template-columns: repeat(4, 90px)">${items.join("")}</div>`));
    expect(answer.markdown).toContain("| Oak | Fair | (continued) | |\n| Ash | | | Lunch |");
  });
});
