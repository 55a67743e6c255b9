// Pages whose layout is timed by their own script, so that loading and parsing are left out.

const repeated = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join("");

const STYLE = `<style>
  .row { display: flex; gap: 8px; padding: 4px } .row > p { flex: 1; margin: 0 }
  .cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(200px, 1fr)); gap: 8px }
  table { border-collapse: collapse; width: 100% } td { border: 1px solid }
</style>`;

// Each row and each card has five elements, and so has each row of a table.
const listRow = (at) =>
  `<div class="row"><b>${at}</b><p class="changing">Item number ${at} of <a href="#">the list</a></p><span>Open</span></div>`;
const card = (at) => `<div><h3>Card ${at}</h3><p class="changing">Some <em>words</em> about it</p><button>Buy</button></div>`;
const tableRow = (at) => `<tr><td>${at}</td><td class="changing">Name of row ${at}</td><td>12.50</td><td>In stock</td></tr>`;

const list = (rows) => `<div>${repeated(rows, listRow)}</div>`;
const cards = (rows) => `<div class="cards">${repeated(rows, card)}</div>`;
const table = (rows) => `<table>${repeated(rows, tableRow)}</table>`;
/** Hidden at first, or Chromium would lay most of it out while it is parsed. */
const mixed = (boxes) => `<main hidden>${repeated(boxes / 250, () => list(20) + cards(15) + table(15))}</main>`;

/** These two run in the page. */
function layOutOnce() {
  const began = performance.now();
  document.querySelector("main").hidden = false;
  document.body.getBoundingClientRect();
  return performance.now() - began;
}

function changeAndMeasure() {
  const all = document.querySelectorAll(".changing");
  const row = all[all.length >> 1];
  row.getBoundingClientRect();
  const began = performance.now();
  for (let turn = 0; turn < 1000; turn++) {
    row.textContent = `Changed ${turn}`;
    row.getBoundingClientRect();
  }
  return performance.now() - began;
}

export const TIMINGS = [
  { name: "First layout, 5,000 boxes", html: () => STYLE + mixed(5000), measure: layOutOnce },
  { name: "First layout, 50,000 boxes", html: () => STYLE + mixed(50_000), measure: layOutOnce },
  ...Object.entries({ list, grid: cards, table }).map(([name, make]) => ({
    name: `1,000 changes, ${name} of 1,000`,
    html: () => STYLE + make(1000),
    measure: changeAndMeasure,
  })),
];
