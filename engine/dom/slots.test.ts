import { expect, test } from "vitest";
import "../generated/registry.ts";
import { parseHtmlDocument } from "../html/parser/parse.ts";
import { flatParent } from "./slots.ts";

test("a slot's fallback is drawn only while nothing is assigned to the slot", () => {
  const document = parseHtmlDocument(`<div id="host"><template shadowrootmode="open"><slot><p></p></slot></template></div>`);
  const host = document.getElementById("host");
  const slot = host.attachedShadow.firstChild;
  const child = document.createHtmlElement("span");
  expect(flatParent(slot.firstChild)).toBe(slot);
  host.append(child);
  expect(flatParent(slot.firstChild)).toBe(null);
  child.setAttr("slot", "other");
  expect(flatParent(slot.firstChild)).toBe(slot);
});
