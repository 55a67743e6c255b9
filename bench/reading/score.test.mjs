import { expect, test } from "vitest";
import { scorePage } from "./score.mjs";

const html = "<nav>Sign in</nav><p>The tide turns early</p><p>Boats leave at noon</p><p hidden>Nobody sees these words</p>";
const text = "The tide turns early\nBoats leave at noon\nNobody sees these words";
const page = { charset: "utf-8", bytes: Buffer.from(html), text, with: [], without: ["Sign in"] };

test("addresses are not words, and text that the markup hides is not asked for", () => {
  const score = scorePage(page, "The [tide](https://example.com/tides) turns **early**\n\nBoats leave at noon");
  expect(score).toMatchObject({ recall: 1, dropped: 1, f1: expect.closeTo(0.8) });
});

test("lost content and kept boilerplate are named", () => {
  const score = scorePage(page, "[Sign in][1]\n\nThe tide turns early");
  expect(score).toMatchObject({ recall: 0.5, dropped: 0, missing: ["boats leave at noon"], extra: ["Sign in"] });
});
