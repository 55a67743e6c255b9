// The pages of Murrough Foley's WCXB (CC BY 4.0), from a clone of https://github.com/Murrough-Foley/web-content-extraction-benchmark.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { userPath } from "../command.mjs";
import { mean } from "../statistics.mjs";
import { UsageError } from "../usage-error.mjs";
import { wordF1 } from "./score.mjs";

export function wcxbPagesIn(clone, split) {
  const folder = join(userPath(clone ?? ""), split);
  if (!clone || !existsSync(join(folder, "ground-truth")))
    throw new UsageError(`Name a clone of WCXB, which holds ${split}/ground-truth. See "WCXB" in docs/testing.md.`);
  return readdirSync(join(folder, "ground-truth"))
    .sort()
    .map((file) => {
      const { url, ground_truth: labels, _internal: about } = JSON.parse(readFileSync(join(folder, "ground-truth", file), "utf8"));
      const name = file.replace(".json", "");
      return {
        name,
        url,
        type: (about?.page_type?.primary ?? about?.page_type ?? "article").replace("category", "collection"),
        text: labels.main_content ?? "",
        charset: "utf-8",
        get bytes() {
          return gunzipSync(readFileSync(join(folder, "html", `${name}.html.gz`)));
        },
      };
    });
}

/** As WCXB cuts a text into words. */
export const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

export const f1Of = (got, wanted) => (got.length + wanted.length === 0 ? 1 : wordF1(got, wanted));

/** One line, with the mean of `scores` for all the pages and for each type. */
export function printScores(title, pages, scores) {
  const types = [...new Set(pages.map(({ type }) => type))].sort();
  const figures = types.map((type) => `${type} ${mean(scores.filter((_, at) => pages[at].type === type)).toFixed(3)}`);
  console.log(`${title}: ${mean(scores).toFixed(3)} (${figures.join(", ")})`);
}
