import { expect, test } from "vitest";
import { expectResult } from "../scripted-page.mjs";
import { openPage } from "../support.mjs";

const once = (target, type) => `new Promise((resolve) => ${target}.addEventListener("${type}", resolve))`;

test.each([
  [
    "a script registers a custom property, once",
    `<p style="top: var(--x, 1px)"></p>`,
    `const top = () => getComputedStyle($("p")).top, before = top();
     const register = () => CSS.registerProperty({ name: "--x", syntax: "<length>", inherits: false, initialValue: "2px" });
     register();
     return [before, top(), thrownBy(register)]`,
    ["1px", "2px", "InvalidModificationError"],
  ],
  [
    "the style attribute and its object agree",
    `<p style="margin: 1px 2px"></p>`,
    `const { style } = $("p"); style.backgroundColor = "red"; style.width = 5; style.setProperty("--x", "1", "important");
     return [style.marginLeft, $("p").getAttribute("style")]`,
    ["2px", "margin: 1px 2px; background-color: red; --x: 1 !important;"],
  ],
  [
    "a change to one sheet's rule leaves its twin alone",
    `<style>p { top: 1px }</style><style>p { top: 1px }</style><p></p>`,
    `const [first, second] = document.styleSheets; second.cssRules[0].style.top = "2px";
     const changed = getComputedStyle($("p")).top; second.disabled = true;
     return [changed, getComputedStyle($("p")).top, first.cssRules[0].cssText, thrownBy(() => first.insertRule("p:nonsense {}"))]`,
    ["2px", "1px", "p { top: 1px; }", "SyntaxError"],
  ],
  [
    "an adopted sheet",
    "<div></div>",
    `const sheet = new CSSStyleSheet(), root = $("div").attachShadow({ mode: "open" });
     root.adoptedStyleSheets.push(sheet); const before = $("div").checkVisibility(); sheet.replaceSync(":host { display: none }");
     return [before, $("div").checkVisibility()]`,
    [true, false],
  ],
  [
    "media queries, CSS.supports and CSS.escape",
    "",
    `return [matchMedia("(min-width: 64em) and (hover)").matches, CSS.supports("display", "grid"), CSS.supports("a: b"), CSS.escape("1 a")]`,
    [true, true, false, "\\31 \\ a"],
  ],
  [
    "boxes stack, grow with content, and vanish when hidden",
    `<div id="a">one</div><div id="b" style="width: 50%">two</div><div id="c" hidden></div>`,
    `const top = b.offsetTop; a.append("word ".repeat(500));
     return [top > 0, b.offsetTop > top, b.getBoundingClientRect().width, c.offsetHeight, c.offsetParent, document.elementFromPoint(9, 9).id]`,
    [true, true, 632, 0, null, "a"],
  ],
  [
    "the inert attribute shuts out the pointer, but only on an HTML element",
    `<svg id="a" inert width="50" height="50"></svg><p id="b" inert>Text</p>`,
    `return [a, b].map((each) => { const { x, y } = each.getBoundingClientRect(); return document.elementFromPoint(x + 5, y + 5) === each; })`,
    [true, false],
  ],
  [
    "scrolling stops at the end, and fires its event",
    `<div id="a" style="height: 100px; overflow: auto"><div style="height: 1000px"></div></div>`,
    `a.scrollTop = 5000; await ${once("a", "scroll")}; return a.scrollTop`,
    900,
  ],
  [
    "observers hear of an element when it is shown",
    `<p hidden>text</p>`,
    `const heard = [], observed = (Observer, isLast) => new Promise((resolve) => new Observer(([entry]) => isLast(entry) && resolve()).observe($("p")));
     const hear = ({ isIntersecting }) => (($("p").hidden = false), heard.push(isIntersecting) === 2);
     await Promise.all([observed(IntersectionObserver, hear), observed(ResizeObserver, ({ contentRect }) => contentRect.height)]);
     await new Promise((resolve) => setTimeout(resolve, 50)); return heard`,
    [false, true],
  ],
  [
    "transitions and animations end",
    `<style>p { transition: opacity 9s } .out { opacity: 0; animation: leave 9s }</style><p>Going</p>`,
    `$("p").className = "out"; const [a, b] = await Promise.all([${once(`$("p")`, "transitionend")}, ${once(`$("p")`, "animationend")}]);
     return [a.propertyName, b.animationName]`,
    ["opacity", "leave"],
  ],
  [
    "a script's animation finishes, and holds its last frame",
    `<p style="opacity: 0"></p>`,
    `const animation = $("p").animate([{ opacity: 0 }, { opacity: 1 }], { duration: 9000, fill: "forwards" });
     const running = $("p").getAnimations().length; await animation.finished;
     return [running, animation.playState, getComputedStyle($("p")).opacity]`,
    [1, "finished", "1"],
  ],
  [
    "a view transition waits for its callback",
    "",
    `let done = false; await document.fonts.ready; await document.startViewTransition(async () => { await nextTask(); done = true; }).finished; return done`,
    true,
  ],
  [
    "matrices",
    "",
    `const matrix = new DOMMatrix("translate(10px, 20px) scale(2)"), { x, y } = matrix.inverse().transformPoint({ x: 12, y: 24 });
     return [String(matrix), matrix.m41, x, y]`,
    ["matrix(2, 0, 0, 2, 10, 20)", 10, 1, 2],
  ],
])("%s", expectResult);

test("sheets apply from links, imports that go round in a circle, preloads and SVG", async () => {
  const { answer } = await openPage({
    "/": `<link rel="stylesheet" href="/a.css"><link rel="preload" as="style" href="/c.css" onload="this.rel = 'stylesheet'">
      <svg><style>.d { display: none }</style></svg><p class="a">a<p class="b">b<p class="c">c<p class="d">d<p>shown`,
    "/a.css": `@import "b.css" screen; .a { display: none }`,
    "/b.css": `@import url(a.css); .b { display: none }`,
    "/c.css": ".c { display: none }",
  });
  expect(answer.markdown).toBe("shown");
});

test("an endless feed ends", async () => {
  const { answer } = await openPage(`<body><script>
    const observer = new IntersectionObserver(([entry]) => entry.isIntersecting && more());
    function more() { observer.disconnect(); const post = document.createElement("p"); post.append("post ".repeat(900)); observer.observe(document.body.appendChild(post)); }
    more()</script>`);
  expect(answer.markdown.split("\n\n")).toHaveLength(8);
});
