// Text whose meaning lies partly in how a sheet draws it or its box, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const item = (name, ...children) =>
  `<div><div style="display: flex"><b>+</b><span>${name}</span></div><div class="children" style="margin-left: 16px">${children.join("")}</div></div>`;
const node = (name, ...children) => `<div class="tree-node" style="padding-left: 16px">${name}${children.join("")}</div>`;
const PROSE = "words ".repeat(20).trim();

inBothEngines((open) => {
  test.each([
    ["digits that repeat", `<p>0.1<span style="text-decoration: overline">6</span></p>`, "0.16\u0305"],
    ["a link with a line for ornament", `<p>See <span style="text-decoration: overline underline">this</span></p>`, "See this"],
    ["a key that is drawn as dots", `<p>Key <span style="-webkit-text-security: disc">ab<span>c</span></span> ends</p>`, "Key ••• ends"],
    [
      "a tree with boxes of children",
      item("a", item("b", item("c")), item("d")) + item("e"),
      "**+** a|↳ **+** b|↳ ↳ **+** c|↳ **+** d|**+** e",
    ],
    ["a tree of indented nodes", node("a", node("b", node("c")), node("d")), "a|↳ b|↳ ↳ c|↳ d"],
    [
      "steps whose parts have their state",
      `<div class="steps">${["finish", "process", "wait"].map((state, at) => `<div class="step"><div class="is-${state}">S${at}</div></div>`).join("")}</div>`,
      "(done) S0|(current) S1|S2",
    ],
    ["an indented box that is no tree", `<div>Note<div style="margin-left: 16px">Short</div></div>`, "Note|Short"],
    ["paragraphs in a box of children", `<div>Note<div class="children" style="margin-left: 16px">${PROSE}</div></div>`, `Note|${PROSE}`],
  ])("%s", async (_, html, lines) => expect((await open(`<!doctype html>${html}`)).answer.markdown.replaceAll("\n\n", "|")).toBe(lines));
});
