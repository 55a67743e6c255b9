import fc from "fast-check";
import { expect, test } from "vitest";
import { cutIntoParts } from "./text/parts.ts";
import { controlsIn, read } from "../test/reader/read.mjs";

const WRAPPERS = [
  "p",
  "div",
  "span",
  "b",
  "em",
  "h2",
  "blockquote",
  "ul li",
  "ol li",
  "dl dt",
  "table tr td",
  "pre",
  "code",
  "section",
  "sup",
];
const LEAVES = [
  "WORD",
  "WORD WORD WORD",
  `<a href="/ID" id="ID">WORD</a>`,
  `<button id="ID">WORD</button>`,
  `<input id="ID" aria-label="WORD">`,
  "<br>",
];

function pages(wrappers, leaves) {
  const wrap = ([names, inner]) => {
    const tags = names.split(" ");
    return `${tags.map((tag) => `<${tag}>`).join("")}${inner.join("")}${tags
      .toReversed()
      .map((tag) => `</${tag}>`)
      .join("")}`;
  };
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof({ maxDepth: 4 }, leaves, fc.tuple(fc.constantFrom(...wrappers), fc.array(tie("node"), { maxLength: 5 })).map(wrap)),
  }));
  return fc.array(node, { maxLength: 8, size: "max" }).map((nodes) => nodes.join(""));
}

/** Gives each word and each control a name of its own. */
function named(template) {
  let count = 0;
  return template.replace(/"\/ID" id="ID"|"ID"|WORD/g, (mark) =>
    mark === "WORD" ? ` w${++count}w ` : mark.replaceAll("ID", `w${count + 1}w`),
  );
}

const wordsOf = (text) => text.match(/w\d+w/g) ?? [];
const textOf = (node) => (typeof node === "string" ? node : node.children().map(textOf).join(""));
const withoutCode = WRAPPERS.filter((name) => name !== "pre" && name !== "code");

test("no visible word is lost, repeated or moved across parts, and no part is too long", () => {
  fc.assert(
    fc.property(
      pages(WRAPPERS, fc.constantFrom("WORD", "WORD WORD WORD", "<br>")),
      fc.integer({ min: 60, max: 400 }),
      (template, limit) => {
        const html = named(template);
        const { blocks, outline } = read(html);
        fc.pre(!blocks.some((block) => block.header));
        const parts = cutIntoParts(blocks, { chars: limit });
        expect(parts.filter((part) => part.length > limit)).toEqual([]);
        expect(wordsOf(parts.join("\n"))).toEqual(wordsOf(textOf(outline.document.root)));
      },
    ),
  );
});

test("every control has one number, which resolves to it, and no cut goes through one", () => {
  fc.assert(
    fc.property(pages(WRAPPERS, fc.constantFrom(...LEAVES)), fc.integer({ min: 150, max: 400 }), (template, limit) => {
      const { blocks, numbering, outline } = read(named(template));
      const found = cutIntoParts(blocks, { chars: limit }).flatMap(controlsIn);
      for (const { text, series, number } of found)
        expect(numbering.identityOf(series, number).id).toBe(outline.document.root.findById(wordsOf(text)[0]).id);
      expect(new Set(found.map(({ series, number }) => series + number)).size).toBe(outline.controls.length);
    }),
  );
});

test("no text can forge a link, a field or a fence", () => {
  const hostile = fc.string({
    unit: fc.constantFrom("[", "]", "[7]", "[f7]", "][", "\\", "!", "`", "```", "\n", " ", "x", "*", "button: ", "\u200b"),
  });
  const places = fc.constantFrom(
    "TEXT",
    "TEXT",
    `<img alt="a picture TEXT">`,
    `<a href="/">TEXT</a>`,
    `<input aria-label="TEXT" value="TEXT">`,
    `<math alttext="TEXT"></math>`,
  );
  const leaves = fc.tuple(places, hostile).map(([place, text]) => place.replaceAll("TEXT", () => text));
  fc.assert(
    fc.property(pages(withoutCode, leaves), (html) => {
      const { markdown, outline } = read(html);
      expect(controlsIn(markdown).length).toBe(outline.controls.length);
      expect(markdown).not.toMatch(/^[\s>-]*```/m);
    }),
  );
});

test("any markup can be read in every view", () => {
  const pieces = [
    ...WRAPPERS.map((names) => `<${names.split(" ").at(-1)}>`),
    ...LEAVES,
    "<table>",
    "</table>",
    "<th colspan=9999 rowspan=0>",
    "<dd>",
    "</div>",
  ];
  const more = [
    "<label>",
    "<select>",
    "<details>",
    "<summary>",
    "<svg>",
    "<main>",
    "<h1>",
    "<nav>",
    "<a href=#x>",
    "<li id=x>",
    "<p role=button>",
    "<frameset>",
    "<p contenteditable>",
  ];
  const soup = fc.array(fc.oneof(fc.constantFrom(...pieces, ...more), fc.string({ unit: "binary" })), { size: "medium" });
  fc.assert(
    fc.property(soup, fc.constantFrom("main", "full", "article"), (html, view) => {
      expect(cutIntoParts(read(html.join(""), view).blocks, { chars: 20 }).every((part) => part.length <= 20)).toBe(true);
    }),
  );
});

test("each part of a table has its header, and each part of code its fence", () => {
  const table = read(`<table><tr><th>A<th>B${"<tr><td>one<td>two".repeat(20)}</table>`).blocks;
  expect(cutIntoParts(table, { chars: 100 }).every((part) => part.startsWith("| A | B |\n| --- | --- |\n| one"))).toBe(true);
  const parts = cutIntoParts(read(`<pre class="language-c">${"line\n".repeat(50)}</pre>`).blocks, { chars: 100 });
  expect(parts.every((part) => /^```c\n(line\n)+```$/.test(part))).toBe(true);
  expect(parts.join("").match(/line/g)).toHaveLength(50);
});
