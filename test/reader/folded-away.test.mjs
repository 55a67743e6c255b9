// Slides and columns that a page keeps out of sight until it is asked, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const quote = (number) => `Quote ${number} says that the kettle boils quickly, and that it is quiet`;
const carousel = (slideClass, hiding, listening = "") => `<!doctype html><div class="carousel"><div class="track" ${listening}>
  ${[1, 2, 3].map((number) => `<div class="${slideClass}" style="${number > 1 ? hiding : ""}">${quote(number)}</div>`).join("")}</div></div>`;

const HIDDEN = `style="display: none"`;
const table = (start) => `<!doctype html><table><tr><th>Name<th>Town<th ${HIDDEN}>Salary<th ${HIDDEN}>Since
  ${["Ann", "Bob"].map((name) => `<tr><td>${start(name)}<td>Leeds<td ${HIDDEN}>9<td ${HIDDEN}>2020`).join("")}</table>`;

inBothEngines((open) => {
  test.each([
    ["carousel-item", "display: none"],
    ["quote-slide", "opacity: 0; pointer-events: none"],
    ["step", "position: absolute; top: 0; visibility: hidden"],
  ])("each other %s, with %s, is noted", async (slideClass, hiding) => {
    const { answer } = await open(carousel(slideClass, hiding));
    expect(answer).toMatchObject({ markdown: quote(1), notes: [expect.stringContaining("other slides")] });
  });

  test("other hidden boxes are not", async () => expect((await open(carousel("answer", "display: none"))).answer.notes).toEqual([]));

  test("a track that listens in order to be swiped is no button", async () =>
    expect((await open(carousel("carousel-item", "display: none", `onmousedown=""`))).answer.markdown).toBe(quote(1)));

  test("a card on a carousel, which shows all its words, is one", async () => {
    const card = `<div class="slider"><div onclick=""><div class="line">Kettle</div><div class="line">20 euros</div></div></div>`;
    expect((await open(card)).answer.markdown).toBe("[button: Kettle 20 euros][f1]");
  });

  test("columns that a table has folded away are counted, and not quoted", async () => {
    const { answer } = await open(table((name) => `<button>${name}</button>`));
    expect(answer.notes).toEqual(["A table leaves out 2 of its columns. The button at the start of a row may show them."]);
  });

  test("those that nothing could show are not", async () => expect((await open(table(String))).answer.notes).toEqual([]));
});
