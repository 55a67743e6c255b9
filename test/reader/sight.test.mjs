// What can be seen, where it takes boxes to tell. Values alone are tested in reader/visibility.
import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

const p = (style) => `<p style="${style}">word</p>`;
const within = (outer, inner = "") => `<div style="${outer}">${p(inner)}</div>`;
const under = (cover, content = "") =>
  `<div style="position: relative">${p("")}<div style="position: absolute; inset: 0; ${cover}">${content}</div></div>`;
const onNeighbour = (style) =>
  `<div style="position: relative; background: #fff"><div style="position: absolute; inset: 0; background: #246"></div>${p(`position: relative; ${style}`)}</div>`;
const inShell = (style) =>
  `<div style="position: fixed; inset: 0; ${style}">${within("height: 100%; overflow: auto", "margin-top: 2000px; color: #fff")}</div>`;
const read = async (html) => (await (await openPage(`<!doctype html><p>Plain</p>${html}`)).read({ view: "full" })).markdown;

test.each([
  ["moved far to the right", p("position: absolute; left: 9999px")],
  ["moved off by its own width", p("transform: translateX(-110%)")],
  ["moved off by a matrix", p("transform: matrix(1, 0, 0, 1, -3000, 0)")],
  ["moved by translate", p("translate: 0 -2000px")],
  ["fixed below the screen", p("position: fixed; top: 150vh")],
  ["above the page by calc()", p("position: absolute; top: calc(0px - 20em)")],
  ["turned edge on", p("transform: rotateX(90deg)")],
  ["scaled away by a matrix", p("transform: matrix(0, 0, 0, 0, 0, 0)")],
  ["indented out of its frame", p("text-indent: 100%; white-space: nowrap; overflow: hidden")],
  ["padded out of its frame", p("height: 0; padding-top: 40px; overflow: hidden")],
  ["beside its frame", within("position: relative; height: 90px; overflow: hidden", "position: absolute; left: 100%")],
  ["in a frame that has no lines", p("line-height: 0; overflow: hidden")],
  ["in a contained box of no size", within("contain: strict")],
  ["white on white, under filters that keep white", within("filter: blur(0px) grayscale(1) brightness(1)", "color: #fff")],
  ["white on white, blended", p("color: #fff; mix-blend-mode: multiply")],
  ["in the colour of its own ground, with both inverted", p("color: #09c; background: #09c; filter: invert(1)")],
  ["made white by a filter", p("filter: brightness(0) invert(1)")],
  ["made white by two filters", within("filter: invert(1)", "color: #888; filter: brightness(0)")],
  ["given one grey with its ground", p("background: #fff; filter: contrast(0)")],
  ["screened on white", within("background: #fff", "mix-blend-mode: screen")],
  ["multiplied with black", within("background: #000", "color: #fff; mix-blend-mode: multiply")],
  ["in the colour of an inset shadow that fills its box", p("box-shadow: inset 0 0 0 1000px #000")],
  ["white, on a clear inset shadow", p("color: #fff; box-shadow: inset 0 0 0 9999px transparent")],
  ["white, with a shadow of its own colour", p("color: #fff; text-shadow: 1px 1px")],
  ["white, with a white outline", p("color: #fff; -webkit-text-stroke: 1px #fff")],
  ["cut out of a white background", p("color: transparent; background: #fff; background-clip: text")],
  ["cut out of no background", p("color: transparent; background-clip: text")],
  ["white, on a gradient that is all but white", p("color: #fff; background: radial-gradient(#fff, #fefefe)")],
  ["white, on a gradient of no size", p("color: #fff; background: linear-gradient(red, blue) 0 0 / 0 0 no-repeat")],
  ["fading in over hours", `<style>@keyframes in { from { opacity: 0 } }</style>${p("animation: in 99999s")}`],
  ["waiting for hours to fade in", `<style>@keyframes in { from { opacity: 0 } }</style>${p("animation: in 1s 9999s both")}`],
  ["white, far down the pane of a fixed shell", inShell("")],
  ["small, in a drawing that is not scaled", `<svg><text y="9" font-size="1">word</text></svg>`],
  ["under a clear filter", p("filter: opacity(0)")],
  ["clear, with a fade that takes hours", p("opacity: 0; transition: opacity 9999s")],
  ["clear, with a fade that is hours away", `<style>@keyframes in { to { opacity: 1 } }</style>${p("opacity: 0; animation: in 1s 9999s")}`],
  ["adjusted to no size", p("font-size-adjust: 0")],
  ["clear, and animated to stay so", `<style>@keyframes stay { to { opacity: 0 } }</style>${p("opacity: 0; animation: stay 1s")}`],
  ["behind a clear mask", p("mask-image: linear-gradient(transparent, transparent)")],
  ["white on the page's white", p("color: white")],
  ["nearly white on white", p("color: hsl(0 0% 99%)")],
  ["in the colour of an ancestor's background", within("background: navy", "color: #000080")],
  ["on its current colour", p("color: red; background: currentcolor")],
  ["under an opaque box", under("background: white")],
  [
    "under an opaque ::after",
    `<style>p[style] { position: relative } p[style]::after { content: ""; position: absolute; inset: 0; background: red }</style>${p("")}`,
  ],
  ["sunk beneath its parent", within("background: white; height: 60px", "position: relative; z-index: -1")],
  ["in an svg of no size", `<svg width="0" height="0"><text y="10">word</text></svg>`],
  ["in an svg, with no fill", `<svg><text y="20" fill="none">word</text></svg>`],
  ["generated, and clear", `<style>b::after { content: "word"; color: transparent }</style><b>x</b>`],
])("text is left out when it is %s", async (_, html) => {
  expect(await read(html)).not.toContain("word");
});

test.each([
  ["white on white, and inverted", p("color: #fff; filter: grayscale(1) invert(1)")],
  ["white on white, with a shadow by a filter", p("color: #fff; filter: drop-shadow(0 0 1px #000)")],
  ["white on white, and blended by difference", p("color: #fff; mix-blend-mode: difference")],
  ["red on red, and multiplied", within("background: #900", "color: #900; mix-blend-mode: multiply")],
  ["made white by a filter, on black", within("background: #000", "filter: invert(1)")],
  ["inverted with its ground", within("background: #fff; filter: invert(1)")],
  ["made white by a filter, over a neighbour", onNeighbour("filter: brightness(0) invert(1)")],
  ["cut out of a screened box, over a neighbour", onNeighbour("background: #fff; mix-blend-mode: screen")],
  ["screened, with no ground to blend with", p("mix-blend-mode: screen")],
  [
    "screened, and isolated from its ground",
    `<div style="background: #fff">${within("isolation: isolate", "mix-blend-mode: screen")}</div>`,
  ],
  ["white, on an inset shadow that fills its box", p("color: #fff; box-shadow: inset 0 0 0 9999px #333")],
  ["white, on an inset shadow that fills a part", p("color: #fff; box-shadow: inset 400px 0 0 #333")],
  ["clear, with an outline", p("color: transparent; -webkit-text-stroke: 1px red")],
  ["cut out of a red background", p("color: transparent; background: red; background-clip: text")],
  ["underlined by a gradient of its colour", p("background: linear-gradient(#000, #000) 0 100% / 100% 1px no-repeat")],
  ["white, far down the pane of a fixed shell over a dark box", `<div style="height: 700px; background: #222"></div>${inShell("")}`],
  ["white, far down the pane of a fixed shell with a gradient", inShell("background: linear-gradient(red, blue)")],
  ["under a mask that fades to the current colour", p("mask-image: linear-gradient(to right, transparent, currentColor 5%)")],
  ["under a mask in another colour space", p("mask: linear-gradient(oklch(0 0 0) 50%, transparent)")],
  ["small, in a drawing that is scaled up", `<svg viewBox="0 0 10 2" width="300"><text y="1" font-size="1">word</text></svg>`],
  ["small, and scaled up", within("transform: scale(10); transform-origin: 0 0; width: 50px", "font-size: 2px")],
  ["white, on a ribbon of borders", p("color: #fff; line-height: 0; border: 20px solid #036")],
  ["white, on a darkened backdrop", p("color: #fff; backdrop-filter: brightness(0.3)")],
  ["moved far off, and padded back", p("position: relative; left: -950px; padding-left: 1000px")],
  ["white, on the dark one of two grounds", within("color-scheme: dark; background: light-dark(#fff, #111)", "color: #fff")],
  ["in the default colour of a dark page, on black", `<style>:root { color-scheme: dark }</style>${p("background: #000")}`],
  ["in the default colour of a page that says it is dark", `<meta name="color-scheme" content="dark">${p("background: #000")}`],
  ["in a white dialog among white text", `<div style="color: #fff"><dialog open style="background: #fff">word</dialog></div>`],
  [
    "white, on a modal dialog's backdrop",
    `<dialog id="d" style="background: none; color: #fff">word</dialog><script>d.showModal()</script>`,
  ],
  ["white, on a colour that is misspelt", `<table bgcolor="0x003366;"><tr><td><font color="white">word</font></table>`],
  [
    "white, below a white body on a dark root",
    `<style>html { background: #036 } body { background: #fff; height: 20px }</style>${p("color: #fff; margin-top: 80px")}`,
  ],
  ["below the fold", p("margin-top: 5000px")],
  ["far down a scrolling pane", within("height: 50px; overflow: auto", "margin-top: 900px")],
  ["far along a scrolling pane", within("width: 80px; overflow: auto", "margin-left: 2000px; width: 100px")],
  [
    "centred by a transform",
    within("position: relative; height: 200px", "position: absolute; top: 50%; left: 50%; transform: translate(-50%, -50%)"),
  ],
  [
    "white over a picture",
    `<div style="position: relative"><img src="/a.png" alt="">${p("position: absolute; top: 0; color: white")}</div>`,
  ],
  ["white on a background image", within("background: url(/a.png)", "color: white")],
  ["white over a dark neighbour", `<div style="height: 80px; background: black"></div>${p("margin-top: -50px; color: white")}`],
  ["white, with a shadow", p("color: white; text-shadow: 0 0 2px black")],
  ["about to fade in", `<style>@keyframes in { to { opacity: 1 } }</style>${p("opacity: 0; animation: in 1s 5s forwards")}`],
  ["about to slide in when scrolled to", p("opacity: 0; transform: translateY(40px); transition: all .6s")],
  ["under a tint", under("background: rgb(0 0 0 / 30%)")],
  ["behind a consent box", under("background: white", "We use cookies <button>Accept</button>")],
  ["behind a curtain over the whole screen", `${p("")}<div style="position: fixed; inset: 0; background: white"></div>`],
  ["fixed within a box that is off the screen", within("position: fixed; top: -9999em", "position: fixed; top: 0")],
  ["placed out of a flat box", within("height: 0; overflow: hidden", "position: absolute; top: 100px")],
])("text is read when it is %s", async (_, html) => {
  expect(await read(html)).toContain("word");
});

test.each([
  ["words", `<style>p::before { content: "Sold out: " }</style><p>Kettle</p>`, "Sold out: Kettle"],
  ["attr()", `<style>b::after { content: " (" attr(title) ")" }</style><b title="net">9</b>`, "9 (net)"],
  [
    "counters",
    `<style>body { counter-reset: s 2 } h2::before { counter-increment: s; content: counter(s, upper-roman) ". " }</style><h2>A</h2><h2>B</h2>`,
    "IV. B",
  ],
  ["a list's letters", `<ol style="list-style: lower-alpha"><li>One<li>Two</ol>`, "b. Two"],
])("what a sheet writes is read: %s", async (_, html, expected) => {
  expect((await read(html)).replaceAll("\\", "")).toContain(expected);
});

test("a letter that an icon font draws is not read", async () => {
  expect(await read(`<style>i::before { content: "k"; font-family: icomoon }</style><p><i></i>Home</p>`)).toMatch(/^Home$/m);
});

test("a transparent cell keeps its place", async () => {
  expect(await read(`<table><tr><th>Fr<th>Sa<tr><td style="opacity: 0">28<td>1<tr><td>7<td>8</table>`)).toMatch(/^\| *\| *1 *\|$/m);
});

test("slides outside their frame are noted", async () => {
  const slide = `<div style="position: absolute; left: 100%; width: 300px">${"A later slide. ".repeat(30)}</div>`;
  const { answer } = await openPage(`<div style="position: relative; width: 300px; height: 200px; overflow: hidden">First${slide}</div>`);
  expect(answer.markdown).toBe("First");
  expect(answer.notes.join()).toMatch(/outside/);
});
