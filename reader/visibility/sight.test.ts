import { expect, test } from "vitest";
import { read } from "../../test/reader/read.mjs";

const shown = (style) => read(`<style>p { ${style} }</style><p>word</p>`).markdown + read(`<p style="${style}">word</p>`).markdown;

test.each([
  "position: absolute; left: -9999px",
  "position: fixed; top: -100em",
  "position: absolute; left: -200vw",
  "margin-left: -9999px",
  "position: absolute; clip: rect(0 0 0 0)",
  "clip-path: inset(50%)",
  "height: 0; overflow: hidden",
  "max-width: 1px; overflow: hidden",
  "font-size: 0",
  "font: 0/0 a",
  "opacity: 0",
  "opacity: 0.01",
  "opacity: 0; transition: color 1s",
  "opacity: 0; transition: all 1s, opacity 10ms",
  "color: transparent; transition: background 1s",
  "--none: 0; opacity: var(--none)",
  "color: transparent",
  "color: rgb(0 0 0 / 0)",
  "color: #fff0",
  "text-indent: -9999px",
  "transform: scale(0)",
  "transform: translateX(-10000px)",
  "content-visibility: hidden",
])("%s hides text", (style) => expect(shown(style)).toBe(""));

test.each([
  "left: -9999px",
  "height: 0",
  "height: 0; overflow: hidden; padding-bottom: 56%",
  "opacity: 0.5",
  "opacity: 0; transition: color 0.1s, opacity 600ms",
  "color: transparent; background: linear-gradient(red, blue); background-clip: text",
])("%s does not", (style) => expect(shown(style)).toBe("wordword"));

test("a child can undo a font size of zero", () => {
  expect(read(`<div style="font-size:0">a<b>b</b><span style="font-size:14px">c</span></div>`).markdown).toBe("c");
});

test("a body that waits for a script is read", () => {
  expect(read(`<style>body { display: none; visibility: hidden }</style><p>a</p><p style="visibility:hidden">b</p>`).markdown).toBe("a");
});
