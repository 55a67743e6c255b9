// Charts and pictures that tell more than their words, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const SIZE = `width="400" height="200"`;
const SECTOR = `<path d="M100 100V0a100 100 0 0 1 100 100z"/>`;

const chart = (...labels) =>
  `<svg ${SIZE}>${labels.map((label, at) => `<rect x="${at * 60}" width="30" height="99"/><text x="${at * 60}" y="150">${label}</text>`).join("")}</svg>`;

const ganttBar = (name, at) =>
  `<g onclick=""><rect x="${at * 70}" y="${at * 30}" width="${60 + at * 9}" height="20"/><text x="${at * 70}" y="${at * 30 + 15}">${name}</text></g>`;

const row = (count, attributesOf) =>
  `<h1>Sales</h1><div style="display: flex">${Array.from({ length: count }, (_, at) => `<div ${attributesOf(at)}></div>`).join("")}</div>`;
const day = (at) => `style="flex: 1; height: 30px; background: ${at === 3 ? "red" : "green"}"`;
const rising = (at) => `style="width: 30px; height: ${at * 20 + 9}px; background: teal"`;
const share = (at) => `style="width: ${at * 20 + 10}%; height: 8px; background: ${["red", "blue", "green"][at]}"`;

const uprights = (...names) =>
  `<div style="display: flex">${names.map((name, at) => `<div><div style="height: ${at * 20 + 20}px; background: teal"></div>${name}</div>`).join("")}</div>`;

inBothEngines((open) => {
  test.each([
    ["a chart with only its scales", chart("Jan", "Feb", "0", "50", "100"), ["has a chart"]],
    ["a chart with its values", chart("Jan", "Feb", "12", "50", "61"), []],
    ["a Gantt chart whose bars can be pressed", `<svg ${SIZE}>${["Plan", "Build", "Test"].map(ganttBar).join("")}</svg>`, ["has a chart"]],
    ["a scale in thousands and millions", chart("Jan", "0", "500k", "1M", "1.5M"), ["has a chart"]],
    ["a scale with decimal commas", chart("Jan", "0", "0,5", "1", "1,5"), ["has a chart"]],
    ["a scale with points between its thousands", chart("Jan", "0", "500", "1.000", "1.500"), ["has a chart"]],
    ["a scale of powers, and a year", chart("2026", "Jan", "1", "10", "100"), ["has a chart"]],
    ["a chart with no scale", chart("Jan", "Feb", "Mar"), ["has a chart"]],
    ["a chart whose size only its frame tells", chart("Jan", "Feb", "Mar").replace(SIZE, `viewBox="0 0 400 200"`), ["has a chart"]],
    [
      "a chart whose legend can be pressed",
      chart("Jan", "Feb", "Mar").replace("</svg>", `<text y="9" onclick="">Sales</text></svg>`),
      ["has a chart"],
    ],
    ["a chart whose shapes are named by their values", chart("Jan", "Feb", "Mar").replaceAll("<rect", `<rect aria-label="Jan: 4"`), []],
    ["a pie with its legend outside", `<div class="pie-chart"><svg ${SIZE}>${SECTOR}</svg></div>Rent`, ["has a chart"]],
    ["a ring round its figure", `<div class="pie-chart"><svg ${SIZE}>${SECTOR}<text y="50">72%</text></svg></div>`, []],
    ["a map of regions", `<svg ${SIZE}>${SECTOR.replace("<path", `<path class="world-region"`)}</svg>Sales`, ["has a chart"]],
    ["lines between boxes", `<p>Order<p>Ship</p><svg ${SIZE} class="connection"><path d="M0 0L90 90"/></svg>`, ["has a chart"]],
    ["an illustration", `<svg ${SIZE}>${SECTOR}</svg>Sales`, []],
    ["the icon of a chart", `<div style="width: 24px"><svg class="chart" viewBox="0 0 512 512">${SECTOR}</svg></div>Sales`, []],
    ["one whose sheet is missing", `<svg class="chart-icon" viewBox="0 0 512 512">${SECTOR}</svg>Sales`, []],
    ["a plan of seats", chart("1", "2", "3", "4").replaceAll("<text", `<text onclick=""`), []],
    ["bars of plain boxes", uprights("Jan", "Feb", "Mar"), ["has a chart"]],
    ["such bars with their values", uprights("Jan 20", "Feb 40", "Mar 60"), []],
    ["bars with no names", row(4, rising), ["has a chart"]],
    ["the shares of a whole", row(3, share), ["has a chart"]],
    ["such shares beside their figures", `${row(3, share)}C 10%, Go 30%, Lua 50%`, []],
    ["the days of a status page", row(30, day), ["has a chart"]],
    ["a carousel's dots", row(14, (at) => day(at).replace("flex: 1; height: 30px", "width: 8px; height: 8px")), []],
    ["the lines of a skeleton", row(3, rising).replace("flex", "flex; flex-direction: column"), []],
    [
      "a pie of a gradient",
      `Budget<div style="width: 99px; height: 99px; background: conic-gradient(red 0 30%, blue 0 80%, tan 0)"></div>`,
      ["has a chart"],
    ],
    ["a picture that is the whole page", `<h1>Menu</h1><img src="/menu.png" width="800" height="900">`, ["mostly a picture"]],
    ["one that has words", `<h1>Menu</h1><img src="/menu.png" width="800" height="900" alt="Soup for 4">`, []],
  ])("the notes on %s", async (_, html, notes) => {
    const { answer } = await open(`<!doctype html>${html}`);
    expect(answer.notes).toEqual(notes.map((words) => expect.stringContaining(words)));
  });

  test.each([
    ["within its text", `<text x="9" y="20"><tspan stroke="white">12<tspan x="9" dy="0">&#8203;</tspan></tspan>12</text>`, "12"],
    ["as a text of its own", `<text x="9" y="20" stroke="white">12</text><text x="50" y="20">7</text><text x="9" y="20">12</text>`, "7 12"],
  ])("a label's halo %s is not read", async (_, texts, markdown) =>
    expect((await open(`<svg ${SIZE}>${texts}</svg>`)).answer.markdown).toBe(markdown),
  );

  test("the tooltips of a row of boxes stand for them", async () => {
    const { answer } = await open(row(3, (at) => `title="Q${at + 1}: ${at * 11}" ${rising(at)}`));
    expect(answer).toMatchObject({ markdown: "# Sales\n\n(Q1: 0) (Q2: 11) (Q3: 22)", notes: [] });
  });

  test("equal labels in two places are both read", async () => {
    const { answer } = await open(
      `<svg ${SIZE}><text x="9" y="20">12</text><text x="50" y="20">12</text><text y="50"><tspan>1</tspan>1</text></svg>`,
    );
    expect(answer.markdown).toBe("12 12 11");
  });
});
