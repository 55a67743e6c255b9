// Pages that hold their scripts back until the pointer first moves, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

/** Chromium has a pointer of its own in the corner, which may be the only one that comes. */
const page = (attributes, type, movesIgnored = 0) => `<!doctype html><p id="price">Soon</p>
  <script ${attributes}>price.textContent = "20 euros"; open("/offer")</script>
  <script>let moves = 0; addEventListener("${type}", ({ clientX, type }) => (clientX > 0 || type === "mouseover") && moves++ === ${movesIgnored} && eval(document.scripts[0].text))</script>`;

inBothEngines((open) => {
  test.each([
    ["a type that names a delay", page(`type="text/delayed"`, "mousemove")],
    ["a type of a plug-in's own, until the pointer comes", page(`type="fast/javascript"`, "mouseover")],
    ["a page that takes the first move for none", page(`type="lazyscript"`, "mousemove", 1)],
  ])("scripts that are held by %s are woken, with no leave to open a window", async (_, html) =>
    expect((await open(html)).answer).toMatchObject({ markdown: "20 euros", windows: 1 }),
  );

  test.each(["text/plain", "application/ld+json", "text/template"])("the pointer is not moved for a script of type %s", async (type) =>
    expect((await open(page(`type="${type}"`, "mousemove"))).answer.markdown).toBe("Soon"),
  );
});
