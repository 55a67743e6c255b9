import fc from "fast-check";
import { expect, test } from "vitest";
import { read } from "../../test/reader/read.mjs";

const cell = (column: number, text: string, role = "gridcell"): string => `<span role=${role} aria-colindex=${column}>${text}</span>`;
const row = (index: number, cells: string[]): string => `<div role=row aria-rowindex=${index}>${cells.join("")}</div>`;
const grid = (...groups: string[]): string => `<div role=grid>${groups.map((rows) => `<div role=rowgroup>${rows}</div>`).join("")}</div>`;

test("a grid reads the same in whatever order its rows and cells stand, with its pinned column joined", () => {
  const shuffled = (items: number[]) => fc.shuffledSubarray(items, { minLength: items.length });
  const property = fc.property(
    shuffled([1, 2, 3]),
    shuffled([1, 2, 3]),
    shuffled([2, 3]),
    fc.boolean(),
    (pinned, rest, columns, isLast) => {
      const part = (rows: number[], some: number[]): string =>
        rows
          .map((at) =>
            row(
              at,
              some.map((column) => cell(column, `r${at}c${column}`, at === 1 ? "columnheader" : "gridcell")),
            ),
          )
          .join("");
      const groups = [part(pinned, [1]), part(rest, columns)];
      expect(read(grid(...(isLast ? groups.reverse() : groups))).markdown).toBe(
        "| r1c1 | r1c2 | r1c3 |\n| --- | --- | --- |\n| r2c1 | r2c2 | r2c3 |\n| r3c1 | r3c2 | r3c3 |",
      );
    },
  );
  fc.assert(property, { seed: 15, numRuns: 30 });
});

test("a cell that is not there leaves its column empty, and what else a grid holds comes after it", () => {
  const rows = row(1, [cell(1, "Oban"), cell(2, "12"), cell(3, "open")]) + row(2, [cell(1, "Uig"), cell(3, "shut")]);
  expect(read(grid(`${rows}<button>Next</button>`)).markdown).toContain("| Oban | 12 | open |\n| Uig | | shut |\n\n[button: Next][f1]");
});

test("rows that wrongly share an index stay apart", () => {
  const rows = ["Oban", "Uig"].map((port) => row(1, [cell(1, port), cell(2, "3")]));
  expect(read(grid(rows.join(""))).markdown).toContain("| Oban | 3 |\n| Uig | 3 |");
});

test("a header says how its column is sorted", () => {
  const html = `<table><tr><th aria-sort=descending><button>Pay</button><th>Name<tr><td>9<td>Ada</table>`;
  expect(read(html).markdown).toContain("[button: Pay (sorted descending)][f1]");
});

test("a pinned copy of a cell takes the place of the first", () => {
  const rows = (cells: (at: number) => string[]): string => [1, 2].map((at) => row(at, cells(at))).join("");
  const html = grid(
    rows((at) => [cell(1, `a${at}`), cell(2, `b${at}`)]),
    rows((at) => [cell(1, `a${at}`)]),
  );
  expect(read(html).markdown).toBe("| | |\n| --- | --- |\n| a1 | b1 |\n| a2 | b2 |");
});

test("a header that stands in a table of its own joins the body below it, unless words come between", () => {
  const tables = (between: string): string =>
    `<div><table><tr><th>Port<th>Pay</table></div>${between}<div><table><tr><td>Uig<td>3<tr><td>Oban<td>4</table></div>`;
  expect(read(tables("")).markdown).toBe("| Port | Pay |\n| --- | --- |\n| Uig | 3 |\n| Oban | 4 |");
  expect(read(tables("<p>Others</p>")).markdown).toContain("Others\n\n| | |");
});

test.each([
  [`<div style="display: flex; flex-direction: column-reverse"><p>c</p><p>b</p><p>a</p></div>`, "a b c"],
  [`<div style="display: grid"><p style="order: 2">c</p><p style="order: -1">a</p><p>b</p></div>`, "a b c"],
  [`<div><p style="order: 2">a</p><p style="order: 1">b</p><p>c</p></div>`, "a b c"],
  [`<div style="display: flex; flex-direction: column-reverse"> <p>a</p> <p>b</p> </div>`, "a b"],
])("%s reads as %s", (html, words) => {
  expect(read(html).markdown.replaceAll("\n\n", " ")).toBe(words);
});
