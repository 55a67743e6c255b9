import { expect, test } from "vitest";
import { filterDescendants } from "../../engine/dom/tree.ts";
import { documentOf, placeOf } from "./boxes.mjs";

const STYLE = "<style>body { font-size: 0; line-height: 0 } p { margin: 0 } i { display: inline-block }</style>";

const placesIn = (html) => filterDescendants(documentOf(html), (element) => element.hasAttr("id")).map(placeOf);

// The places are those that Chromium gives the elements with an `id`.
test.each([
  [
    "margins collapse through a parent",
    `<div style="margin-top: 10px"><p id style="margin: 25px auto; width: 50%; height: 5px"></p></div><p id style="margin: 5px"></p>`,
    ["250 25 500 5", "5 55 990 0"],
  ],
  [
    "a padding that comes to less than nothing is none",
    `<div style="padding-left: calc((100% - 1800px) / 2); padding-right: 10px"><p id style="height: 5px"></p></div>`,
    ["0 0 990 5"],
  ],
  [
    "lines flow round a float",
    `<div style="width: 100px"><b style="float: left; width: 50px; height: 15px"></b><i style="width: 40px; height: 10px"></i><i id style="width: 40px; height: 10px"></i><i id style="width: 90px; height: 10px"></i></div>`,
    ["50 10 40 10", "0 20 90 10"],
  ],
  [
    "a floated line break is a line break",
    `<i style="width: 40px; height: 10px"></i><br style="float: left"><i id style="width: 5px; height: 5px"></i>`,
    ["0 10 5 5"],
  ],
  [
    "flex items share the room within their limits",
    `<div style="display: flex; gap: 10px; height: 40px"><p id style="flex: 1; max-width: 100px"></p><p id style="flex: 2; align-self: center; height: 10px"></p></div>`,
    ["0 0 100 40", "110 15 890 10"],
  ],
  [
    "a pane takes what a flex column has left",
    `<div style="display: flex; flex-direction: column; height: 200px"><p style="height: 30px"></p><div id style="flex: 1; overflow: hidden"><i style="width: 5px; height: 900px"></i></div></div>`,
    ["0 30 1000 170"],
  ],
  [
    "a grid repeats as often as fits",
    `<div style="display: grid; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)); gap: 20px"><p id style="grid-column: span 2; height: 10px"></p><p id></p><p id></p></div>`,
    ["0 0 660 10", "680 0 320 10", "0 30 320 0"],
  ],
  [
    "a grid's named areas",
    `<div style="display: grid; grid-template: 'top top' 30px '. main' 1fr / 200px 1fr; height: 100px"><p id style="grid-area: main"></p><p id style="grid-area: top"></p></div>`,
    ["200 30 800 70", "0 0 1000 30"],
  ],
  [
    "areas that are no rectangle are ignored",
    `<div style="display: grid; grid-template-areas: 'a b' 'b a'"><p id style="height: 5px"></p></div>`,
    ["0 0 1000 5"],
  ],
  [
    "a subgrid has its parent's tracks",
    `<div style="display: grid; grid-template-columns: auto 1fr"><div style="display: grid; grid: auto / subgrid; grid-column: 1 / 3"><i style="width: 70px; height: 10px"></i><p id></p></div></div>`,
    ["70 0 930 10"],
  ],
  [
    "a table's cells span",
    `<table id><tr><td id rowspan="2"><i style="width: 30px; height: 50px"></i><td><i style="width: 20px; height: 10px"></i><tr><td id><i style="width: 60px; height: 10px"></i></table>`,
    ["0 0 100 56", "2 2 32 52", "36 29 62 25"],
  ],
  [
    "a fixed table with collapsed borders",
    `<table style="table-layout: fixed; width: 300px; border-collapse: collapse"><col width="100"><tr><td id style="border: 4px solid"><i style="width: 200px; height: 10px"></i><td id></table>`,
    ["2 2 100 16", "102 2 198 16"],
  ],
  [
    "a collapsed column narrows its table",
    `<table id><col style="visibility: collapse"><tr><td><i style="width: 50px; height: 10px"></i><td id><i style="width: 20px; height: 10px"></i></table>`,
    ["0 0 26 16", "2 2 22 12"],
  ],
  [
    "a box out of flow, and a transform",
    `<div style="position: relative; height: 100px; border: 5px solid"><p id style="position: absolute; inset: 50% 10px auto; height: 20px; transform: translateY(-50%)"></p></div>`,
    ["15 45 970 20"],
  ],
  [
    "SVG shapes follow the viewBox",
    `<svg width="200" height="100" viewBox="0 0 20 10"><g id transform="translate(2 1)"><circle id cx="3" cy="3" r="2"/><path id d="M0 0Q5 8 10 0"/></g></svg>`,
    ["20 10 100 50", "30 20 40 40", "20 10 100 40"],
  ],
  [
    "a picture with no size asks for no room",
    `<div id style="float: left; min-width: 20px"><svg id viewBox="0 0 2 1"></svg></div>`,
    ["0 0 20 10", "0 0 20 10"],
  ],
])("%s", (_, html, places) => {
  expect(placesIn(STYLE + html)).toEqual(places);
});

test("text wraps at spaces, and runs down the page in a vertical writing mode", () => {
  expect(placesIn(`<p id style="width: 50px; margin: 0">ab cd <b id>ef</b></p>`)).toEqual(["0 0 50 20", "0 10 20 10"]);
  expect(placesIn(`<div id style="writing-mode: vertical-rl">abc<br><b id>d</b></div>`)).toEqual(["0 0 20 30", "0 0 10 10"]);
});

test("a part of a picture has no box outside one", () => {
  expect(placesIn(`<svg style="display: contents"><rect id width="5" height="5"/></svg>`)).toEqual([null]);
});
