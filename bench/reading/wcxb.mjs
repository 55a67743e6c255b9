// `npm run wcxb`. See docs/testing.md.
import { choiceIn, runSuite } from "../command.mjs";
import { createBenchWeb } from "../engines/lectern-web.mjs";
import { serveSavedPages } from "../saved-pages.mjs";
import { stripMarkdown } from "./strip-markdown.mjs";
import { f1Of, printScores, wcxbPagesIn, wordsOf } from "./wcxb-pages.mjs";

const HELP = `npm run wcxb -- <clone> [flags]

  clone    A clone of the WCXB benchmark
  --split  dev (the default), which the model was trained on, or test

See docs/testing.md.`;

async function run(flags, [clone]) {
  const pages = wcxbPagesIn(clone, choiceIn(flags, "split", ["dev", "test"]));
  const { urlOf, stop } = await serveSavedPages(pages);
  const web = createBenchWeb();
  const scores = [];
  for (const page of pages) {
    const answer = await web.call("web.fetch", { url: urlOf(page), view: "article", scripts: "off" });
    if (!answer.ok) console.log(`Not read: ${page.name}: ${answer.error.message}`);
    scores.push(f1Of(wordsOf(answer.ok ? stripMarkdown(answer.markdown) : ""), wordsOf(page.text)));
  }
  await web.close();
  stop();
  printScores(`Word F1 on ${pages.length} pages`, pages, scores);
  return true;
}

await runSuite(HELP, { split: { type: "string", default: "dev" } }, run);
