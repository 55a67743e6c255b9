// Text that an animation shows or hides, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

inBothEngines((open) => {
  const shows = async (frames, style) => {
    const { answer } = await open(`<!doctype html><style>@keyframes k { ${frames} }</style><p>Plain</p><p style="${style}">word</p>`);
    expect(answer).toShow("Plain");
    return answer.markdown.includes("word");
  };

  test.each([
    ["fades out at once", "to { opacity: 0 }", "animation: k 0s forwards"],
    ["ends hidden", "100% { visibility: hidden }", "animation: k 1ms both"],
    ["is visible only while it runs", "to { visibility: visible }", "visibility: hidden; animation: k 1ms"],
    ["ends in no colour", "to { color: transparent }", "animation: k 1ms forwards"],
    ["ends far off the screen", "to { transform: translateX(-3000px) }", "animation: k 0.2s forwards"],
    ["ends far off, running backwards", "from { margin-left: -5000px }", "animation: k 0.2s reverse forwards"],
    ["is clear throughout", "from, to { opacity: 0 }", "animation: k 9s infinite"],
    ["is clear, and has its colour animated", "to { color: red }", "opacity: 0; animation: k 9s infinite"],
    ["is clear, and names no animation", "", "opacity: 0; animation: other 9s"],
    ["is white on a gradient from white to white", "", "color: white; background: linear-gradient(to top, #fff, #fff 50%)"],
  ])("text that %s is left out", async (_, frames, style) => expect(await shows(frames, style)).toBe(false));

  test("a box is measured where its animation has left it", async () => {
    const { answer } = await open(`<!doctype html><style>@keyframes k { to { width: var(--end) } }</style>
      <p style="--end: 70px; width: 0; animation: k 0.1s forwards" onanimationend="this.append(this.offsetWidth)">Wide </p>`);
    expect(answer.markdown).toBe("Wide 70");
  });

  test.each([
    ["fades in soon", "to { opacity: 1 }", "opacity: 0; animation: k 1s 9s forwards"],
    ["fades out in a while", "to { opacity: 0 }", "animation: k 1s 9s forwards"],
    ["fades in by running backwards", "to { opacity: 0 }", "animation: k 1ms reverse forwards"],
    ["slides in", "to { transform: none }", "transform: translateX(-3000px); animation: k 0.2s forwards"],
    ["slides in, and later out", "from, to { translate: -3000px } 1%, 99% { translate: 0 }", "animation: k 9s forwards"],
    [
      "fades out as it is scrolled away",
      "to { opacity: 0 }",
      "animation: k linear both; animation-timeline: view(); animation-range: exit",
    ],
    ["moves off as the page is scrolled", "to { translate: 0 -3000px }", "animation: k 1ms both; animation-timeline: scroll()"],
    ["is made visible", "to { visibility: visible }", "visibility: hidden; animation: k 1ms forwards"],
    ["ends in a size that can be read", "to { font-size: 16px }", "font-size: 0; animation: k 1ms forwards"],
    [
      "is white on a ground that an animation paints",
      "from, to { background: #036 } 50% { background: #063 }",
      "color: white; animation: k 9s infinite",
    ],
    ["blinks", "from, to { opacity: 0 } 50% { opacity: 1 }", "animation: k 9s infinite"],
    ["is white on a gradient", "", "color: white; background: linear-gradient(#fff, #036)"],
  ])("text that %s is read", async (_, frames, style) => expect(await shows(frames, style)).toBe(true));
});
