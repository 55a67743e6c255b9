import { expect, test } from "vitest";
import { onAbort } from "./abort.ts";

test("a signal calls those that still listen, and a late one at once", () => {
  const [controller, heard] = [new AbortController(), []];
  const listen = (name) => onAbort(controller.signal, () => heard.push(name));
  const [, stopSecond] = ["first", "second", "third"].map(listen);
  stopSecond();
  expect(heard).toEqual([]);
  controller.abort();
  listen("late");
  expect(heard).toEqual(["first", "third", "late"]);
});
