import fc from "fast-check";
import { expect, test } from "vitest";
import { filterDescendants } from "../../engine/dom/tree.ts";
import { boxTreeOf } from "../../engine/layout/tree/box-tree.ts";
import { scrollableAreaOf } from "../../engine/layout/view/overflow.ts";
import { documentOf, placeOf, treeOf } from "./boxes.mjs";

const ROWS = 200;
const row = `<div class="row"><span>name</span><div><b>a</b> <i>b</i></div><div>c</div></div>`;
const elementsOf = (document) => filterDescendants(document.bodyElement, () => true);

/** The work that each change and measurement takes, on average, after the first layout. */
function workPerChange(css, change) {
  const document = documentOf(`<style>${css}</style><main id="list">${row.repeat(ROWS)}</main>`);
  const rows = elementsOf(document).filter((element) => element.attr("class") === "row");
  placeOf(rows.at(-1));
  const { work } = treeOf(document);
  const before = { ...work };
  for (let turn = 0; turn < ROWS; turn++) {
    change(rows[turn], turn);
    placeOf(rows[turn]);
  }
  return { nodes: (work.nodes - before.nodes) / ROWS, passes: (work.passes - before.passes) / ROWS };
}

const CHANGES = {
  text: (each, turn) => (each.firstChild.firstChild.data = `name ${turn}`),
  style: (each, turn) => each.setAttr("style", `padding: ${turn % 7}px`),
  class: (each, turn) => each.setAttr("class", `row n${turn}`),
};
const LISTS = {
  blocks: "",
  "flex rows in a flex column": "main { display: flex; flex-direction: column } .row { display: flex }",
  "grid items": "main { display: grid; grid-template-columns: 1fr 1fr }",
  "table rows": "main { display: table; width: 100%; table-layout: fixed } .row { display: table-row } .row > * { display: table-cell }",
  "positioned rows": "main { position: relative; height: 400px } .row { position: absolute; top: 5px; left: 0 }",
};

test.each(Object.keys(LISTS).flatMap((list) => Object.keys(CHANGES).map((change) => [list, change])))(
  "among %s, changing one row's %s and measuring it lays out that row and its ancestors alone",
  (list, change) => {
    const { nodes, passes } = workPerChange(LISTS[list], CHANGES[change]);
    expect(nodes).toBeLessThan(15);
    expect(passes).toBeLessThan(20);
  },
);

test("a box of a given size out of flow is measured without laying out the page", () => {
  const document = documentOf(`${row.repeat(ROWS)}<p id="probe" style="position: absolute; top: 0; left: 0; margin: 0; width: 9px">x</p>`);
  expect(placeOf(document.getElementById("probe"))).toBe("0 0 9 10");
  expect(treeOf(document).work.passes).toBe(1);
});

test("the content of a pane is left alone until something in it is asked about", () => {
  const document = documentOf(`<div style="height: 50px; overflow: auto">${row.repeat(ROWS)}</div><div id="after"></div>`);
  expect(placeOf(document.getElementById("after"))).toBe("0 50 1000 0");
  expect(treeOf(document).work.nodes).toBeLessThan(10);
});

test("a document that is asked nothing has no boxes", () => {
  expect(boxTreeOf(documentOf(row)).root).toBeNull();
});

test("after any changes, the boxes are those of a fresh copy of the page", () => {
  const css = `<style>
    .flex { display: flex; gap: 3px } .column { display: flex; flex-direction: column; height: 90px } .none { display: none }
    .contents { display: contents; font-size: 20px } .inline { display: inline; padding: 2px } .atom { display: inline-block; margin: 1px }
    .float { float: left; width: 30px } .absolute { position: absolute; right: 5px } .relative { position: relative; top: 4px }
    .pane { overflow: auto; height: 15px } .cell { display: table-cell } .grid { display: grid } .gap { margin: 7px }
    .gap + div { padding-left: 9px } .flex > :last-child { flex: 1 } .atom:empty { display: none } .float:first-child::after { content: "xx" }
    .none ~ div div { border: 1px solid } .pane:empty + div { height: 3px } .cell:not(:has(.gap)) { display: none }
    div:has(.flex) ~ div > div { padding-top: 2px }</style>`;
  const classes = fc.constantFrom("", ...css.match(/(?<=\.)[a-z]+(?= \{)/g));
  const change = fc.record({ at: fc.nat(11), other: fc.nat(11), name: classes, kind: fc.nat(4), measures: fc.boolean() });
  const apply = (all, { at, other, name, kind }) => {
    if (kind <= 1) all[at].setAttr("class", name);
    else if (kind === 2) all[at].setAttr("style", `min-width: ${other * 10}px`);
    else if (kind === 3) all[at].appendChild(all[at].nodeDocument.createTextNode(` ${name} `));
    else if (!all[at].contains(all[other])) all[other].insertBefore(all[at], all[other].firstChild);
  };
  const stateOf = (element) => {
    const box = treeOf(element.nodeDocument).boxOf(element);
    return [placeOf(element), box && scrollableAreaOf(box)];
  };
  const start = () => elementsOf(documentOf(css + "<div>a<div><div>bb b</div></div> <div></div></div>".repeat(3))).slice(1);
  fc.assert(
    fc.property(fc.array(change, { maxLength: 25, size: "max" }), (changes) => {
      const [live, fresh] = [start(), start()];
      for (const each of changes) {
        if (each.measures) live.slice(each.other).forEach(stateOf);
        for (const all of [live, fresh]) apply(all, each);
      }
      expect(live.map(stateOf)).toEqual(fresh.map(stateOf));
    }),
    { numRuns: Number(process.env.RUNS ?? 200) },
  );
});

test("a change that reaches an ancestor through :has() moves what is beside it", () => {
  const document = documentOf(
    `<style>section:has(.on) { padding: 20px }</style><section><div><b id="a">a</b></div><p id="b"></p></section>`,
  );
  placeOf(document.getElementById("b"));
  document.getElementById("a").setAttr("class", "on");
  expect(placeOf(document.getElementById("b"))).toBe("20 40 960 0");
});

test("a node that moves to another slot is laid out there", () => {
  const shadow = `<template shadowrootmode="open"><slot name="a"></slot><div style="margin-left: 50px"><slot name="b"></slot></div></template>`;
  const element = documentOf(`<div>${shadow}<b id="t" slot="a">x</b></div>`).getElementById("t");
  expect(placeOf(element)).toBe("0 0 10 10");
  element.setAttr("slot", "b");
  expect(placeOf(element)).toBe("50 0 10 10");
});
