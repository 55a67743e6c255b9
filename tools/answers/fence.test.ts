import { expect, test } from "vitest";
import { pageAnswer } from "./fence.ts";

test("notes that are alike share a line, which names one of the page's own scripts", () => {
  const lost = (quoted) => ({ text: "A script was not loaded.", quoted });
  const notes = ["https://shop.example/js/cart.js", "https://shop.example/js/menu.js", "https://cdn.example/map.js"].map(lost);
  const answer = pageAnswer({ url: "https://shop.example/", title: "", markdown: "Hello", notes });
  expect(answer.text).toMatch(
    /Quote 1: cart\.js; https:\/\/cdn\.example\/map\.js\n<\/web-\d+>\nNote: A script was not loaded\. \(quote 1\)$/,
  );
  expect(answer.notes).toHaveLength(3);
});
