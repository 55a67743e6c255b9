import { test } from "vitest";
import { expectResult } from "../scripted-page.mjs";

test.each([
  [
    "a link's address is made of parts",
    `<a href="https://example.com:8080/a?b#c"></a>`,
    `const link = $("a"); link.pathname = "x y"; link.port = ""; return [link.host, link.search, link.getAttribute("href"), String(link)]`,
    ["example.com", "?b", "https://example.com/x%20y?b#c", "https://example.com/x%20y?b#c"],
  ],
  [
    "dataset maps names both ways",
    `<p data-user-id=7></p>`,
    `const { dataset } = $("p"); dataset.lastSeen = 1; delete dataset.userId; return [{ ...dataset }, $("p").getAttributeNames()]`,
    [{ lastSeen: "1" }, ["data-last-seen"]],
  ],
  [
    "a table's rows run from head to foot",
    `<table><tfoot><tr id=f></tfoot><tr id=b></table>`,
    `const table = $("table"); table.createTHead().insertRow().id = "h"; table.insertRow(1).id = "new";
     return [[...table.rows].map((row) => row.id), f.rowIndex, b.sectionRowIndex]`,
    [["h", "new", "b", "f"], 3, 1],
  ],
  [
    "innerText is the text as drawn",
    `<div id=d> a  <b style="text-transform: uppercase">b</b><br> c<p>d</p><span hidden>no</span><pre> e  f</pre><table><tr><td>1<td>2</table></div>`,
    `return d.innerText`,
    "a B\nc\n\nd\n\n e  f\n1\t2",
  ],
  [
    "details of one name open one at a time, and toggle once",
    `<details id=a name=n open><summary></summary></details><details id=b name=n><summary id=s></summary></details>`,
    `const seen = [];
     b.ontoggle = (event) => seen.push(event.oldState, event.newState);
     s.click(); s.click(); s.click();
     await nextTask();
     return [a.open, ...seen]`,
    [false, "closed", "open"],
  ],
  [
    "a modal dialog takes the focus, keeps it, and gives it back",
    `<input id=outside><dialog><form method=dialog><button id=ok value=yes></button></form></dialog>`,
    `outside.focus();
     $("dialog").showModal();
     outside.focus();
     const inside = document.activeElement.id;
     ok.click();
     return [inside, $("dialog").returnValue, document.activeElement.id]`,
    ["ok", "yes", "outside"],
  ],
  [
    "a popover closes the others, but not the one that opened it",
    `<div id=a popover><button id=more popovertarget=b></button></div><div id=b popover></div><div id=c popover></div>
     <button id=other commandfor=c command=show-popover></button>`,
    `const open = () => [...document.querySelectorAll(":popover-open")].map(({ id }) => id).join();
     a.showPopover();
     more.click();
     const nested = open();
     other.click();
     return [nested, open()]`,
    ["a,b", "c"],
  ],
  [
    "the engine's events leave a shadow tree only if they are composed, whether or not anything inside listens",
    `<div id=host></div>`,
    `const [root, heard] = [host.attachShadow({ mode: "open" }), []];
     root.innerHTML = "<input type=checkbox><slot></slot>";
     listen(document, "input change slotchange", (event) => heard.push([event.type, event.target.id]));
     root.firstChild.click(); host.append("slotted"); await nextTask(); return heard`,
    [["input", "host"]],
  ],
  [
    "focus passes through a shadow host, and skips what is hidden or inert",
    `<div id=host></div><input id=a hidden><p inert><input id=b></p>`,
    `const root = host.attachShadow({ mode: "open", delegatesFocus: true });
     root.innerHTML = "<span></span><input>";
     host.focus(); a.focus(); b.focus();
     return [document.activeElement.id, root.activeElement.localName, host.matches(":focus")]`,
    ["host", "input", true],
  ],
  ["autofocus", `<input id=a autofocus disabled><input id=b autofocus>`, `await nextTask(); return document.activeElement.id`, "b"],
  [
    "dir=auto follows the first letter",
    `<p dir=auto>1. <b dir=ltr>a</b> שלום</p>`,
    `return [$("p").matches(":dir(rtl)"), $("b").matches(":dir(rtl)")]`,
    [true, false],
  ],
  [
    "an image loads without a request",
    ``,
    `const image = new Image(40); image.src = "/photo.png"; await new Promise((resolve) => (image.onload = resolve));
     return [image.complete, image.width, image.naturalHeight > 0]`,
    [true, 40, true],
  ],
  [
    "an SVG transform list and its attribute follow each other",
    `<svg><circle r="4" transform="scale(2)"/></svg>`,
    `const svg = $("svg"), circle = $("circle"), list = circle.transform.baseVal, seen = [];
     const look = () => seen.push(circle.getAttribute("transform"));
     const move = list.insertItemBefore(svg.createSVGTransform(), 0);
     move.setTranslate(5, 6); look();
     list[1].setRotate(90, 0, 0); look();
     list.removeItem(1); list.appendItem(svg.createSVGTransformFromMatrix(svg.createSVGMatrix().flipX())); list.consolidate(); look();
     circle.setAttribute("transform", "skewX(30)"); move.setScale(9, 9); look();
     return [seen, list.length, list[0].type === SVGTransform.SVG_TRANSFORM_SKEWX, list[0].angle, thrownBy(() => list.getItem(1)), circle.r.baseVal.value]`,
    [["translate(5 6) scale(2)", "translate(5 6) rotate(90)", "matrix(-1 0 0 1 5 6)", "skewX(30)"], 1, true, 30, "IndexSizeError", 4],
  ],
  [
    "an SVG angle converts its units",
    `<svg></svg>`,
    `const angle = $("svg").createSVGAngle(); angle.valueAsString = "100grad"; angle.convertToSpecifiedUnits(SVGAngle.SVG_ANGLETYPE_DEG);
     return [angle.valueAsString, thrownBy(() => (angle.valueAsString = "1px"))]`,
    ["90deg", "SyntaxError"],
  ],
  [
    "SVG elements have classes, transforms and sizes",
    `<svg width=200><g class=axis transform="translate(5 6) scale(2)"><text>label</text></g></svg>`,
    `const { a, e, f } = $("g").transform.baseVal.consolidate().matrix;
     return [$("g").className.baseVal, a, e, f, $("svg").width.baseVal.value, $("text").getBBox().width > 0]`,
    ["axis", 2, 5, 6, 200, true],
  ],
  [
    "a live list follows its own subtree, in any document",
    `<div id=d><p></p></div>`,
    `const list = d, bold = list.getElementsByTagName("b"), seen = [bold.length, list.children.length];
     new Document().adoptNode(list).firstChild.append(document.createElement("b"));
     return [...seen, bold.length, list.children.length]`,
    [0, 1, 1, 1],
  ],
  [
    "a canvas and a video take calls",
    `<canvas></canvas><video src=/film.mp4></video>`,
    `const context = $("canvas").getContext("2d");
     context.fillRect(0, 0, 1, 1);
     await $("video").play();
     return [context.measureText("wide text").width > context.measureText("a").width, $("canvas").getContext("webgl"), $("video").paused]`,
    [true, null, false],
  ],
])("%s", expectResult);
