// `npm run reading`. See docs/testing.md.
import { matching, runSuite } from "../command.mjs";
import { callOrThrow, createBenchWeb } from "../engines/lectern-web.mjs";
import { savedPagesIn, serveSavedPages } from "../saved-pages.mjs";
import { mean } from "../statistics.mjs";
import { scorePage } from "./score.mjs";

const HELP = `npm run reading -- <folder> [flags] [words]

  folder         Saved pages and their labels
  words          Only the pages whose name holds one of these
  -v, --verbose  List the worst pages for each figure, with what they lack or keep

See docs/testing.md.`;

const FLAGS = { verbose: { type: "boolean", short: "v" } };

/** `faults` are the lists of a score that explain a low figure. */
const FIGURES = [
  { title: "article F1", view: "article", key: "f1", faults: ["missing", "extra"] },
  { title: "snippet F1", view: "article", key: "snippetF1", faults: ["missing", "extra"] },
  { title: "main recall", view: "main", key: "recall", faults: ["missing"] },
  { title: "main dropped", view: "main", key: "dropped", faults: ["extra"] },
];

const valueOf = (row, { view, key }) => row[view][key];
const printRow = (name, ...cells) => console.log(name.padEnd(14) + cells.map((cell) => String(cell).padStart(14)).join(""));

/** A page that cannot be read scores nothing. */
async function scoreView(web, page, url, view) {
  try {
    return scorePage(page, (await callOrThrow(web, "web.fetch", { url, view, scripts: "off" })).markdown);
  } catch (error) {
    console.log(`FAIL ${page.name} (${view}): ${error.message}`);
    return { ...scorePage(page, ""), dropped: 0, failed: true };
  }
}

async function scoreAll(pages) {
  const { urlOf, stop } = await serveSavedPages(pages);
  const web = createBenchWeb();
  const rows = [];
  for (const page of pages) {
    const score = (view) => scoreView(web, page, urlOf(page), view);
    rows.push({ page, article: await score("article"), main: await score("main") });
  }
  await web.close();
  stop();
  return rows;
}

function printWorst(rows, figure) {
  const worst = rows.filter((row) => valueOf(row, figure) < 1).sort((a, b) => valueOf(a, figure) - valueOf(b, figure));
  console.log(`Lowest ${figure.title}:`);
  for (const row of worst.slice(0, 10)) {
    console.log(`  ${valueOf(row, figure).toFixed(3)} ${row.page.name}`);
    for (const fault of figure.faults) {
      for (const text of row[figure.view][fault].slice(0, 3)) console.log(`        ${fault}: ${text.replace(/\s+/g, " ").slice(0, 110)}`);
    }
  }
  console.log();
}

/** Each is over the pages whose labels give that figure. */
function printMeans(name, rows) {
  const columns = FIGURES.map((figure) => rows.map((row) => valueOf(row, figure)).filter((value) => value !== undefined));
  const means = columns.map((values) => (values.length > 0 ? mean(values).toFixed(3) : "-"));
  printRow(name, rows.length, ...means, Math.round(mean(rows.map(({ main }) => main.chars))));
}

async function run({ verbose }, [folder, ...words]) {
  const rows = await scoreAll(matching(savedPagesIn(folder), words));
  if (verbose) for (const figure of FIGURES) printWorst(rows, figure);
  printRow("type", "pages", ...FIGURES.map(({ title }) => title), "main chars");
  for (const type of new Set(rows.map(({ page }) => page.type)))
    printMeans(
      type,
      rows.filter(({ page }) => page.type === type),
    );
  printMeans("all", rows);
  return !rows.some(({ article, main }) => article.failed || main.failed);
}

await runSuite(HELP, FLAGS, run);
