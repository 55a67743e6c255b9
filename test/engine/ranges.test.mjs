import { test } from "vitest";
import { expectResult } from "../scripted-page.mjs";

const ACROSS = `<div id=d><p id=a>one <b id=b>two</b></p><hr><p id=c>three</p></div>`;
const RANGE = `const range = new Range(); range.setStart(b.firstChild, 1); range.setEnd(c.firstChild, 2);`;

test.each([
  [
    "extracting cuts through the elements at each end",
    ACROSS,
    `${RANGE} const text = String(range), holder = document.createElement("div");
     holder.append(range.extractContents());
     return [text, holder.innerHTML, d.textContent, range.startContainer.id, range.startOffset]`,
    ["woth", `<p id="a"><b id="b">wo</b></p><hr><p id="c">th</p>`, "one tree", "d", 1],
  ],
  [
    "a range follows changes to the tree",
    ACROSS,
    `${RANGE} c.firstChild.insertData(0, "++"); c.firstChild.splitText(3);
     const end = [range.endContainer.data, range.endOffset];
     b.remove();
     a.prepend("zero ");
     return [...end, range.startContainer.id, range.startOffset]`,
    ["hree", 1, "a", 2],
  ],
  [
    "a range stays live when its tree moves to another document",
    ``,
    `const list = document.createElement("ul"), range = new Range();
     list.append("a", "b");
     range.selectNodeContents(list);
     new Document().adoptNode(list).firstChild.remove();
     return range.endOffset`,
    1,
  ],
  [
    "a contextual fragment's scripts run once inserted",
    ``,
    `const fragment = new Range().createContextualFragment("<script>window.ran = true<\\/script>"), before = "ran" in window;
     document.body.append(fragment);
     return [before, window.ran]`,
    [false, true],
  ],
  [
    "a selection may run backwards, and says once that it changed",
    ACROSS,
    `let changes = 0;
     document.onselectionchange = () => changes++;
     const selection = getSelection();
     selection.collapse(c.firstChild, 2);
     selection.extend(b, 0);
     await nextTask();
     return [selection.direction, selection.getRangeAt(0).startContainer.id, changes]`,
    ["backward", "b", 1],
  ],
  [
    "a walker goes into what is skipped, and round what is rejected",
    `<div id=d><p id=skip><b id=x></b></p><p id=reject><b></b></p><i id=y></i></div>`,
    `const verdicts = { skip: NodeFilter.FILTER_SKIP, reject: NodeFilter.FILTER_REJECT };
     const walker = document.createTreeWalker(d, NodeFilter.SHOW_ELEMENT, ({ id }) => verdicts[id] ?? NodeFilter.FILTER_ACCEPT);
     return [walker.firstChild().id, walker.nextSibling().id, walker.previousNode().id, walker.parentNode().id]`,
    ["x", "y", "x", "d"],
  ],
  [
    "an iterator goes on when its node is removed",
    ACROSS,
    `const iterator = document.createNodeIterator(d, NodeFilter.SHOW_ELEMENT), seen = [];
     for (let node; (node = iterator.nextNode()); ) { seen.push(node.localName); if (node.id === "a") node.remove(); }
     return seen`,
    ["div", "p", "hr", "p"],
  ],
  [
    "commands edit a region",
    `<div id=d contenteditable><p>ab</p><p>cd</p></div>`,
    `d.focus();
     getSelection().setBaseAndExtent(d.firstChild.firstChild, 1, d.lastChild.firstChild, 1);
     const seen = [];
     for (const [command, value] of [["insertText", "X"], ["insertParagraph"], ["delete"], ["selectAll"], ["delete"]]) {
       document.execCommand(command, false, value);
       seen.push(d.innerHTML);
     }
     return [...new Set(seen)]`,
    ["<p>aXd</p>", "<p>aX</p><p>d</p>", "<p><br></p>"],
  ],
])("%s", expectResult);
