import fc from "fast-check";
import { InsertionMode, parse, Parser, serialize } from "parse5";
import { expect, test } from "vitest";
import { RunTokenizer } from "./run-tokenizer.ts";

class RunParser extends Parser {
  tokenizer = new RunTokenizer(this.options, this);
}

function parseInPieces(pieces) {
  const parser = new RunParser();
  for (const piece of pieces) parser.tokenizer.write(piece, false);
  parser.tokenizer.write("", true);
  return parser;
}

const NAMES = "p B a pre table tr td colgroup template frameset select svg path script style title textarea head noscript".split(" ");
const scrap = fc.constantFrom(
  ..." \t\n\r\f\0<>/=\"'&-!😀",
  ..."\r\n|word|two words|&amp;|&amp|&notit;|&#x41|&#10;|&copy=|<!--|-->|--!>|</script>|</style>|<![CDATA[|]]>|</|__proto__|\ud83d".split(
    "|",
  ),
);
const scraps = fc.array(scrap, { maxLength: 4 }).map((list) => list.join(""));
const attribute = fc
  .tuple(fc.constantFrom(" ", "\n", "\r\n", ""), fc.constantFrom("id", "ID", "viewbox", "__proto__"), fc.constantFrom('"', "'", ""), scraps)
  .map(([gap, name, quote, value]) => `${gap}${name}${value && "="}${quote}${value}${quote}`);
const tag = fc
  .tuple(
    fc.constantFrom("<", "<", "</"),
    fc.constantFrom(...NAMES),
    fc.array(attribute, { maxLength: 3 }),
    fc.constantFrom(">", "/>", " >"),
  )
  .map((parts) => parts.flat().join(""));
const longWord = fc.constant("x".repeat(600));
const markup = fc.array(fc.oneof(tag, tag, scraps, scraps, longWord), { maxLength: 20, size: "max" }).map((list) => list.join(""));

test("builds the tree that parse5 builds, wherever the input is cut", () => {
  fc.assert(
    fc.property(markup, fc.nat(), (html, place) => {
      const cut = place % (html.length + 1);
      const expected = serialize(parse(html));
      expect(serialize(parseInPieces([html]).document)).toBe(expected);
      expect(serialize(parseInPieces([html.slice(0, cut), html.slice(cut)]).document)).toBe(expected);
    }),
    { numRuns: 500 },
  );
});

test("builds the same tree from more input than parse5 keeps in its buffer", () => {
  const html = `<p class="a &amp; b">some words 😀 &lt; more\r\n<script>a < b</script><!-- c - d -->`.repeat(3000);
  expect(serialize(parseInPieces([html]).document)).toBe(serialize(parse(html)));
});

test("keeps the spaces between the words that a frameset drops", () => {
  const parser = parseInPieces(["<frameset>a b c"]);
  expect(parser.insertionMode).toBe(InsertionMode.IN_FRAMESET);
  expect(serialize(parser.document)).toContain("<frameset>  </frameset>");
});

test("counts the lines that it skips", () => {
  expect(parseInPieces(['\n\none\ntwo\r\n<p\nid="a\nb"><!-- \n --><script>\n</script>']).tokenizer.preprocessor.line).toBe(9);
});
