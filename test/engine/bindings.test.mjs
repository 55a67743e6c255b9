import { test } from "vitest";
import { expectResult } from "../scripted-page.mjs";

test.each([
  [
    "garbage is collected while a sloppy function's arguments are in use",
    ``,
    `function hoard(first) {
       const held = arguments, heap = [];
       for (let count = 0; count < 300000; count++) heap.push({});
       return held[0] + first;
     }
     return [hoard(1), hoard(2)]`,
    [2, 4],
  ],
  [
    "a method's length is its required arguments",
    ``,
    `return [document.insertBefore.length, document.append.length, Event.length]`,
    [2, 0, 1],
  ],
  [
    "a collection refuses an index",
    ``,
    `return [Reflect.set(document.forms, 3, "x"), document.forms[3] ?? null, Reflect.set(document.forms, "own", "x")]`,
    [false, null, true],
  ],
])("%s", expectResult);
