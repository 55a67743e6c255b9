// A page reads the same whichever way its lines run.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const ROWS = [
  ["Name", "Q1", "Q2"],
  ["Ann", 1, 2],
  ["Bob", 3, 4],
  ["Cy", 5, 6],
];
const TABLE = "| Name | Q1 | Q2 |\n| --- | --- | --- |\n| Ann | 1 | 2 |\n| Bob | 3 | 4 |\n| Cy | 5 | 6 |";

const box = (style, ...content) => `<div style="${style}">${content.flat().join("")}</div>`;
const weight = (row) => (row === 0 ? "font-weight: bold" : "");
const cells = (styleOf) => ROWS.map((line, row) => line.map((text, column) => box(`${styleOf(row, column)}; ${weight(row)}`, text)));
const grid = (items) => box("display: grid; grid-template-columns: repeat(3, 100px)", items);
const floats = (side) => cells(() => `float: ${side}; width: 100px`).map((line) => box("overflow: hidden", line));
const table = (from, to) =>
  `<table style="border-spacing: 0">${ROWS.map(
    (line, row) =>
      `<tr>${line
        .slice(from, to)
        .map((text) => (row ? `<td>${text}` : `<th>${text}`))
        .join("")}`,
  ).join("")}</table>`;
const slides = box(
  "display: flex; width: 900px",
  ["One", "Two", "Three"].map((text) => box("width: 300px", text)),
);
const sums = (indent) => `<table><tr><th>Item<th>Sum<tr><td>Assets<td>5<tr><td ${indent}Cash<td>3<tr><td>Debts<td>2</table>`;
const SUMS = "| Item | Sum |\n| --- | --- |\n| Assets | 5 |\n| ↳ Cash | 3 |\n| Debts | 2 |";

inBothEngines((open) => {
  test.each([
    ["a grid of cells", grid(cells(() => "").flat()), TABLE],
    [
      "a grid that places its cells",
      grid(
        cells((row, column) => `grid-area: ${row + 1} / ${column + 1}`)
          .flat()
          .toReversed(),
      ),
      TABLE,
    ],
    ["floated cells", floats("START").join(""), TABLE],
    ["cells floated to the start", floats("inline-start").join(""), TABLE],
    ["a frozen column beside its table", box("display: flex", box("", table(0, 1)), box("overflow: auto", table(1, 3))), TABLE],
    ["an indented row", sums(`style="padding-inline-start: 24px">`), SUMS],
    ["a row behind an empty box", sums(`><i class="row-indent" style="display: inline-block; width: 20px"></i>`), SUMS],
    ["words with a margin between them", `<p><span style="margin-inline-end: 8px">Top 10</span><span>24</span>`, "Top 10 24"],
    ["letters in boxes", `<p style="display: flex"><span>ש</span><span>ל</span><span>ו</span><span>ם</span>`, "שלום"],
    ["a pane that scrolls sideways", box("width: 200px; height: 60px; overflow: auto", slides), "One\n\nTwo\n\nThree"],
    [
      "a track that is moved back",
      box("width: 300px; overflow: hidden", box("position: relative; inset-inline-start: -300px", slides)),
      "Two",
    ],
    ["a page that scrolls sideways", box("width: 1700px", box("position: relative; START: 1400px; width: 200px", "Far")), "Far"],
    ["a drawer outside the screen", `Page${box("position: fixed; inset-inline: -300px auto; width: 200px", "Drawer")}`, "Page"],
  ])("%s", async (_, html, expected) => {
    for (const [direction, start] of Object.entries({ ltr: "left", rtl: "right" })) {
      const { answer } = await open(`<!doctype html><html dir="${direction}"><script>0</script>${html.replaceAll("START", start)}`);
      expect(answer.markdown, direction).toBe(expected);
    }
  });

  test("logical properties follow an element's own direction", async () => {
    const style = "margin-inline: 1px 2px; padding-inline-start: 3px; border-start-end-radius: 4px";
    const { answer } = await open(`<!doctype html><div dir="rtl"><p style="${style}"></p><p dir="ltr" style="${style}"></p></div><script>
      for (const p of document.querySelectorAll("p")) {
        const { marginRight, marginInlineStart, paddingRight, borderTopLeftRadius } = getComputedStyle(p);
        p.append([marginRight, marginInlineStart, paddingRight, borderTopLeftRadius].join(" "));
      }</script>`);
    expect(answer.markdown).toBe("1px 1px 3px 4px\n\n2px 1px 0px 0px");
  });

  test("a pane of vertical lines is read to its end", async () => {
    const pane = box("writing-mode: vertical-rl; height: 300px; width: 80px; overflow: auto", "<p>縦書き".repeat(8), "<p>終わり");
    expect((await open(`<!doctype html>${pane}`)).answer).toShow("終わり");
  });

  test.each([
    ["a slider", `<input type="range" aria-label="A" value="50">`, "A = 51"],
    ["radios", ["A", "B", "C"].map((name) => `<input type="radio" name="r" aria-label="${name}">`).join(""), "B = on"],
  ])("the left arrow goes forwards in %s", async (_, html, shown) => {
    const page = await open(`<!doctype html><html dir="rtl">${html}`);
    expect(await page.call("web.act", { action: "press", target: "f1", value: "ArrowLeft" })).toShow(shown);
  });

  test("an ARIA slider is set though its arrows are turned round", async () => {
    const page = await open(`<!doctype html><div role="slider" tabindex="0" aria-label="Size" aria-valuenow="3"
      onkeydown="this.ariaValueNow -= { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0">Drag</div>`);
    expect(await page.fill({ Size: 7 })).toShow("Size = 7");
  });

  test("a pane that is filled from the bottom is read to its top", async () => {
    const lines = ["New", "Older", "Oldest"].map((text) => `<p style="height: 60px; flex: none">${text}`);
    const { answer } = await open(
      `<!doctype html>${box("display: flex; flex-direction: column-reverse; height: 70px; overflow: auto", lines)}`,
    );
    expect(answer.markdown).toBe("Oldest\n\nOlder\n\nNew");
  });
});
