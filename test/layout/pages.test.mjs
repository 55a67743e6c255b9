import { test } from "vitest";
import { expectLog, expectResult } from "../scripted-page.mjs";

const FRAMES = "await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));";

test.each([
  [
    "getComputedStyle gives used values",
    `<div style="display: grid; grid-template-columns: 1fr 3fr; width: 400px; font: 10px/1.5 serif">
      <p style="margin: 0 auto; width: 50%; padding-top: 10%; position: relative; left: 5%; transform: translateX(50%)">a</p></div>`,
    `const { width, height, marginLeft, paddingTop, right, lineHeight, transform } = getComputedStyle($("p"));
     return [width, height, marginLeft, paddingTop, right, lineHeight, transform, getComputedStyle($("div")).gridTemplateColumns]`,
    ["50px", "15px", "25px", "10px", "-5px", "15px", "matrix(1, 0, 0, 1, 25, 0)", "100px 300px"],
  ],
  [
    "so it does for a generated box, and for a sticky box's inset",
    `<style>p::after { content: ""; display: block; width: 25% }</style>
     <div style="width: 200px; height: 80px; overflow: auto"><p style="position: sticky; top: 50%">a</p></div>`,
    `const { top, left } = getComputedStyle($("p")); return [getComputedStyle($("p"), "::after").width, top, left]`,
    ["50px", "40px", "auto"],
  ],
  [
    "a point hits a shape, and not its group, nor what its picture cuts off",
    `<svg width="50" height="50"><g><rect width="20" height="99"/></g></svg>`,
    `return [20, 80].map((y) => document.elementsFromPoint(10, y).map((element) => element.localName).join(" "))`,
    ["rect svg body html", "html"],
  ],
  [
    "an image's width is the one that it is drawn at",
    `<img src="a.png" width="400" height="200" style="width: 100px; height: auto">`,
    `const { x, width, height } = $("img"); return [x, width, height]`,
    [8, 100, 50],
  ],
  [
    "a frame's media queries and viewport units follow its size",
    `<iframe width="200" srcdoc="<style>p { width: 50vw } @media (min-width: 300px) { p { height: 7px } }</style><p>"></iframe>`,
    `const list = frames[0].matchMedia("all and (MIN-WIDTH:300px)"), p = frames[0].document.querySelector("p"), seen = [list.media];
     const look = ({ matches }) => seen.push([matches, p.offsetWidth, p.offsetHeight]);
     look(list); list.onchange = look; $("iframe").width = 400; ${FRAMES} return seen`,
    ["(min-width: 300px)", [false, 100, 0], [true, 200, 7]],
  ],
])("%s", expectResult);

test.each([
  [
    "what lies far below the screen is told that it is in view",
    {
      html: `<div style="margin-top: 9000px; height: 9px"></div>`,
      script: `new IntersectionObserver(([{ isIntersecting }]) => log(isIntersecting)).observe($("div"))`,
      logs: "false, true",
    },
  ],
  [
    "a box that grows whenever it is measured comes to rest, and another is still heard of",
    {
      html: `<div></div><section></section>`,
      script: `let count = 0;
        new ResizeObserver(() => { $("div").style.height = ++count + "px"; if (count >= 30) $("section").style.height = count + "px"; }).observe($("div"));
        new ResizeObserver(([{ contentRect }]) => log(contentRect.height)).observe($("section"))`,
      logs: "0, 30",
    },
  ],
])("%s", expectLog);
