// What `execCommand` and the keys make of an editable region. In the markup, [ and ] are the ends of the selection.
import { expect, test } from "vitest";
import { expectResult, openWith } from "../scripted-page.mjs";

const SELECT = `const region = $("#region"), ends = [];
  for (const mark of "[]") {
    const texts = document.createTreeWalker(region, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(mark));
    const text = texts.currentNode, at = text.data.indexOf(mark);
    text.deleteData(at, 1);
    ends.push(text, at);
  }
  region.focus();
  getSelection().setBaseAndExtent(...ends);`;
const region = (html) => `<div id=region contenteditable>${html}</div>`;

test.each([
  ["a [b] c", "bold", "a <b>b</b> c"],
  ["<b>a [b] c</b>", "bold", "<b>a </b>b<b> c</b>"],
  ["[a <strong>b</strong> c]", "bold", "<b>a b c</b>"],
  ["<h1>a [b]</h1>", "bold", `<h1>a <span style="font-weight: normal;">b</span></h1>`],
  ["<p>a [b</p> <p>c] d</p>", "italic", "<p>a <i>b</i></p> <p><i>c</i> d</p>"],
  ["a [b] c", "bold, italic, bold", "a <i>b</i> c"],
  ["a[]", "bold, insertText b, insertText c, bold, insertText d", "a<b>bc</b>d"],
  ["[a <b>b</b>] c", "createLink /x", `<a href="/x">a <b>b</b></a> c`],
  ["a[]", "createLink /x", `a<a href="/x">/x</a>`],
  [`<a href="/x">a[]b</a>`, "unlink", "ab"],
  ["[a]", "foreColor red, foreColor blue", `<font color="blue">a</font>`],
  ["[a]", "hiliteColor red", `<span style="background-color: red;">a</span>`],
  ["<b><i>a[b]</i></b>", "removeFormat", "<b><i>a</i></b>b"],
  ["<p>a[]</p><p>b</p>", "formatBlock <h2>", "<h2>a</h2><p>b</p>"],
  ["a<br>b[]<br>c", "formatBlock h2", "a<br><h2>b</h2>c"],
  ["<p>a[]</p>", "formatBlock script", "<p>a</p>"],
  ["<p>[a</p><p>b]</p>", "insertOrderedList", "<ol><li>a</li><li>b</li></ol>"],
  ["<ul><li>a</li><li>b[]</li><li>c</li></ul>", "insertUnorderedList", "<ul><li>a</li></ul><div>b</div><ul><li>c</li></ul>"],
  ["<ul><li>[a</li><li>b]</li></ul>", "insertOrderedList", "<ol><li>a</li><li>b</li></ol>"],
  ["<ul><li>a</li><li>b[]</li></ul>", "indent", "<ul><li>a</li><ul><li>b</li></ul></ul>"],
  ["<p>a[]</p>", "indent, outdent", "<p>a</p>"],
  ["<p>a[]</p>", "justifyCenter", `<p style="text-align: center;">a</p>`],
  [
    "a[]",
    "defaultParagraphSeparator p, insertUnorderedList, insertParagraph, insertParagraph, insertText b",
    "<ul><li>a</li></ul><p>b</p>",
  ],
])("%s after %s", (html, commands, expected) => {
  const run = `for (const [name, value] of ${JSON.stringify(commands.split(", ").map((each) => each.split(" ")))})
    document.execCommand(name, false, value);`;
  return expectResult("", region(html), `${SELECT} ${run} return region.innerHTML;`, expected);
});

test.each([
  [
    "an empty region becomes a list",
    region(""),
    `region.focus(); document.execCommand("insertOrderedList"); document.execCommand("insertText", false, "a"); return region.innerHTML`,
    "<ol><li>a</li></ol>",
  ],
  [
    "a toolbar can ask what the selection is",
    region("<ul><li><h2><i>[a</i>b]</h2></li></ul>"),
    `${SELECT} return [...["bold", "italic", "insertUnorderedList"].map((name) => document.queryCommandState(name)),
      document.queryCommandIndeterm("italic"), document.queryCommandValue("formatBlock")]`,
    [true, false, true, true, "h2"],
  ],
  [
    "plain text takes no format",
    `<div id=region contenteditable=plaintext-only>[a]</div>`,
    `${SELECT} return [document.execCommand("bold"), region.innerHTML]`,
    [false, "a"],
  ],
])("%s", expectResult);

test("Control+b makes text bold, unless the page cancels that", async () => {
  const script = `region.onbeforeinput = (event) => event.inputType !== "formatItalic";
    region.oninput = (event) => log(event.inputType + " " + region.innerHTML);`;
  const page = await openWith(region("ab"), script);
  await page.call("web.act", { action: "press", target: "f1", value: "Control+a Control+i Control+b" });
  expect(page.logged()).toEqual(["formatBold <b>ab</b>"]);
});
