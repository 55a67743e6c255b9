import fc from "fast-check";
import { expect, test } from "vitest";
import "../../generated/registry.ts";
import { parseHtmlDocument } from "../../html/parser/parse.ts";
import { selectAll } from "../selectors/query.ts";
import { styleOf } from "./element-style.ts";
import { keysOf, mayHold } from "./selector-keys.ts";

const tag = fc.constantFrom("<div>", "<div class=a>", "<span class='a b' title>", "<span id=x class=b>", "</div>", "</span>");
const { complex } = fc.letrec((tie) => ({
  argument: fc.array(tie("complex"), { minLength: 1, maxLength: 2 }).map((choices) => choices.join(", ")),
  pseudo: fc.tuple(fc.constantFrom(":is", ":where", ":not"), tie("argument")).map(([name, argument]) => `${name}(${argument})`),
  compound: fc
    .tuple(
      fc.constantFrom("div", "span", "*", "*", ".a", ".b", "#x", "[title]"),
      fc.option(tie("pseudo"), { nil: "", freq: 2, maxDepth: 2 }),
    )
    .map((parts) => parts.join("")),
  complex: fc
    .tuple(tie("compound"), fc.option(fc.tuple(fc.constantFrom(" ", " > ", "+", " ~ "), tie("compound")), { nil: [], freq: 2 }))
    .map((parts) => parts.flat().join("")),
}));

test("whatever matches a selector has its key, under an ancestor with its bit", () => {
  fc.assert(
    fc.property(fc.array(tag, { minLength: 10, maxLength: 30 }), complex, (tags, selector) => {
      const { kind, key, ancestorBit } = keysOf(selector);
      for (const element of selectAll(parseHtmlDocument(`<!doctype html>${tags.join("")}`), selector)) {
        const attribute = element.attributeList.map(({ localName }) => localName);
        expect({ any: [""], type: [element.localName], attribute, class: element.classNames, id: [element.attr("id")] }[kind]).toContain(
          key,
        );
        expect(ancestorBit < 0 || mayHold(styleOf(element).ancestors, ancestorBit)).toBe(true);
      }
    }),
    { numRuns: 1000 },
  );
});

test.each([
  [".prose :where(tbody tr):not(:where(.plain *))", ".prose tr"],
  [":root :where(.card > .title)", ".card .title"],
  ["a:is(.dark *)", ".dark a"],
  [":is(:where(.list)) > *", ".list *"],
  [":is(h1, .title)", "*"],
])("%s is filed as %s is", (selector, plain) => expect(keysOf(selector)).toEqual(keysOf(plain)));
