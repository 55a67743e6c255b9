import { expect, test } from "vitest";
import { read } from "../../test/reader/read.mjs";

const NAME = "Cast iron skillet of twelve inches, seasoned, for gas and induction hobs";

test.each([
  ["a gallery's pictures", `<img alt="${NAME}, front"><img alt="${NAME}, back">`, `![${NAME}, front]`],
  [
    "a gallery's buttons",
    [1, 2].map((n) => `<button aria-label="Enlarge ${NAME}, picture ${n}"></button>`).join(""),
    `[button: Enlarge ${NAME}, picture 1][f1] [button: Enlarge Cast iron skillet of… 2][f2]`,
  ],
  ["a ticker", `<p>Free delivery today</p><p aria-hidden="true">Free delivery today</p>`, "Free delivery today"],
  ["two messages that are alike", "<p>Are you still there?</p><p>Are you still there?</p>", "Are you still there?\n\nAre you still there?"],
  ["a list of one link", `<ul><li><a href="/ada">Ada</a></ul>`, "[Ada][1]"],
])("%s", (_, html, markdown) => expect(read(html).markdown).toBe(markdown));

test("twins in cards that begin alike are told apart by their titles", () => {
  const cards = ["Kettle", "Teapot"].map((name) => `<div><p>New</p><h3>${name}</h3><button>Buy</button></div>`);
  expect(read(cards.join("")).markdown).toMatch(/Buy \(Kettle\).*Buy \(Teapot\)/s);
});
