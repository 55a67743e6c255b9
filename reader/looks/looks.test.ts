import fc from "fast-check";
import { expect, test } from "vitest";
import { read } from "../../test/reader/read.mjs";

const TAGS = "div p span li ul ol table tr td th pre b h3".split(" ");
const STYLES = [
  ...["", "color: red", "color: #ccc", "background: #fdd", "background: #dfd", "font-weight: bold", "margin-left: 40px"],
  ...["display: flex", "display: inline-block; width: 8px; background: green", "width: 40%; background: blue", "background: url(/x.png)"],
];
const MARKS = ["", `class="step done"`, `class="chat"`, `role="row"`];

const { element } = fc.letrec((tie) => ({
  element: fc
    .tuple(fc.constantFrom(...TAGS), fc.array(tie("member"), { minLength: 1, maxLength: 4 }))
    .map(([tag, members]) => members.map(([attributes, inside]) => `<${tag} ${attributes}>${inside}</${tag}>`).join("")),
  member: fc.tuple(
    fc.tuple(fc.constantFrom(...STYLES), fc.constantFrom(...MARKS)).map(([style, mark]) => `style="${style}" ${mark}`),
    fc.oneof({ maxDepth: 3 }, fc.constantFrom("", "word", "12", "$$", "Name:", "&nbsp;"), tie("element"), tie("element")),
  ),
}));

test("whatever rows look like, all their words are read", () => {
  const countIn = (text) => text.match(/word/g)?.length ?? 0;
  fc.assert(
    fc.property(element, (html) => {
      expect(countIn(read(html).markdown)).toBe(countIn(html));
    }),
  );
});
