// Trains the `article` view's model on WCXB's development split. See docs/testing.md.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import "../../../engine/generated/registry.ts";
import { parseHtmlDocument } from "../../../engine/html/parser/parse.ts";
import { choose } from "../../../reader/main-text/choice.ts";
import { likelihoodOf, rowOf } from "../../../reader/main-text/model.ts";
import { Outline } from "../../../reader/outline/outline.ts";
import { documentOf } from "../../../session/builtin/worker/builtin-node.ts";
import { runSuite } from "../../command.mjs";
import { f1Of, printScores, wcxbPagesIn, wordsOf } from "../wcxb-pages.mjs";
import { exampleOf } from "./examples.mjs";
import { fit } from "./fitting.mjs";

const HELP = `npm run train -- <clone>

  clone  A clone of the WCXB benchmark

Writes reader/main-text/trained.json, and then cross-validates. See docs/testing.md.`;

const FOLDS = 5;
const CREDIT = "Made by `npm run train` from the development split of WCXB 1.0, by Murrough Foley (CC BY 4.0).";

/** Subdomains are one site. */
const siteOf = ({ url, name }) => URL.parse(url)?.hostname.match(/[^.]+\.((co|com|org|ac|gov|edu)\.)?[^.]+$/)?.[0] ?? name;

function read(page) {
  const { root } = new Outline(documentOf(parseHtmlDocument(page.bytes.toString(), "http://127.0.0.1/")));
  const site = siteOf(page);
  const fold = createHash("sha256").update(site).digest()[0] % FOLDS;
  return { site, fold, wanted: wordsOf(page.text), ...exampleOf(root, page.text) };
}

function chosenBy({ vocabularies, forest }, { descriptions }) {
  const likelihoods = descriptions.map((description) => likelihoodOf(rowOf(description, vocabularies), forest));
  return choose(descriptions, likelihoods);
}

/** Of the passages' own words. As in the view, only a short passage with a figure may come again. */
function scoreOf({ words, wanted }, isKept) {
  const met = new Set();
  const isNew = (text) => (text.length < 20 && /\d/.test(text)) || (!met.has(text) && met.add(text));
  return f1Of(words.filter((own, at) => isKept[at] && isNew(own.join(" "))).flat(), wanted);
}

function store({ vocabularies, forest: { depth, columns, thresholds, leaves }, width }) {
  const stored = {
    credit: CREDIT,
    width,
    vocabularies: vocabularies.map((vocabulary) =>
      Array.from(vocabulary, (entry) => entry.join(" "))
        .sort()
        .join(),
    ),
    depth,
    columns: columns.join(),
    thresholds: thresholds.join(),
    leaves: leaves.join(),
  };
  writeFileSync("reader/main-text/trained.json", `${JSON.stringify(stored, null, 2)}\n`);
}

function run(_, [clone]) {
  const pages = wcxbPagesIn(clone, "dev");
  const examples = pages.map(read);
  const report = (title, keptOf) =>
    printScores(
      title,
      pages,
      examples.map((example) => scoreOf(example, keptOf(example))),
    );
  report("Rules alone", ({ descriptions }) => descriptions.map(({ isDrafted }) => isDrafted));
  const model = fit(examples);
  store(model);
  report("Fitted", (example) => chosenBy(model, example));
  const blind = Array.from({ length: FOLDS }, (_, fold) => fit(examples.filter((example) => example.fold !== fold)));
  report("Cross-validated by site", (example) => chosenBy(blind[example.fold], example));
  return true;
}

await runSuite(HELP, {}, run);
