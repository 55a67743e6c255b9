import "../../generated/registry.ts";
import fc from "fast-check";
import { parse, serialize } from "parse5";
import { expect, test } from "vitest";
import { serializeChildren } from "../markup/html-serializer.ts";
import { parseHtmlDocument } from "./parse.ts";

const NAMES = "div span p li ul h1 h2 label button section b a pre table tr td caption form template select svg math body".split(" ");
const name = fc.constantFrom(...NAMES);
const text = fc.constantFrom("word", " ", "\n", "<br>", "<!-- c -->", `<i id=a ID=b class="c">`, "<foreignObject>");
const { markup } = fc.letrec((tie) => ({
  element: fc.tuple(name, tie("markup")).map(([tag, inner]) => `<${tag}>${inner}</${tag}>`),
  stray: fc.tuple(fc.constantFrom("<", "</"), name).map(([opening, tag]) => `${opening}${tag}>`),
  markup: fc
    .array(fc.oneof({ maxDepth: 4, depthIdentifier: "markup" }, text, tie("stray"), tie("element")), { maxLength: 5 })
    .map((parts) => parts.join("")),
}));

test("builds the tree that parse5 builds, from tags that nest and tags that do not", () => {
  fc.assert(
    fc.property(markup, (html) => {
      const options = { scriptingEnabled: false };
      expect(serializeChildren(parseHtmlDocument(html))).toBe(serialize(parse(html, options), options));
    }),
    { numRuns: 500 },
  );
});
