// How many of our boxes are where Chromium has them.
import { sum } from "../statistics.mjs";
import { SAMPLE_PRELUDE, sampleOf } from "./samples.mjs";

const SAMPLES_PER_PAGE = 50;

/** Runs in the page. For each sample, the name and the four edges of each of its boxes. */
function measureSamples() {
  return [...document.querySelectorAll("section")].map((section) => {
    const { x, y } = section.getBoundingClientRect();
    return [...section.querySelectorAll(":not(i)")].map((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return [element.localName, left - x, top - y, right - x, bottom - y];
    });
  });
}

const isWithinPixel = (ours, theirs) => [1, 2, 3, 4].every((edge) => Math.abs(ours[edge] - theirs[edge]) <= 1);

export async function compareKind(inBoth, kind, firstSeed, count) {
  const samples = [];
  for (let done = 0; done < count; done += SAMPLES_PER_PAGE) {
    const pages = Array.from({ length: Math.min(SAMPLES_PER_PAGE, count - done) }, (_, at) => sampleOf(kind, firstSeed + done + at));
    const { lectern, chromium } = await inBoth(SAMPLE_PRELUDE + pages.map((html) => `<section>${html}</section>`).join(""), measureSamples);
    pages.forEach((html, at) => {
      const boxes = chromium[at].map((theirs, index) => ({ index, ours: lectern[at][index], theirs }));
      samples.push({
        seed: firstSeed + done + at,
        html,
        count: boxes.length,
        wrong: boxes.filter(({ ours, theirs }) => !isWithinPixel(ours, theirs)),
      });
    });
  }
  const boxes = sum(samples.map((sample) => sample.count));
  const differing = samples.filter(({ wrong }) => wrong.length > 0);
  return {
    boxes,
    boxShare: 1 - sum(differing.map(({ wrong }) => wrong.length)) / boxes,
    pageShare: 1 - differing.length / count,
    differing,
  };
}
