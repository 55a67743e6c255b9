import fc from "fast-check";
import { expect, test } from "vitest";
import "../../generated/registry.ts";
import { selectionStateOf } from "../../selection/selection-state.ts";
import type { Node } from "../../dom/node.ts";
import { comparePoints } from "../../dom/ranges/boundary.ts";
import { Range } from "../../dom/ranges/range.ts";
import { childrenOf, descendantText, findDescendant, following, lengthOf } from "../../dom/tree.ts";
import { parseHtmlDocument } from "../parser/parse.ts";
import { FORMAT_COMMANDS } from "./format-commands.ts";

const PIECES =
  "ab|cd e| |<b>|</b>|<a href=x>|<p>|</p>|<h1>|<ul><li>|<li>|</ul>|<ol><li>|<br>|<hr>|<img>|<blockquote>|<table><td>|</table>".split("|");
const KEEP_TEXT = [...FORMAT_COMMANDS.keys()].filter((name) => !/^(createlink|insertimage|inserthorizontalrule)$/.test(name));

test("no format loses a letter, or reaches out of its region", () => {
  const markup = fc.array(fc.constantFrom(...PIECES, "<i contenteditable=false>f</i>"), { maxLength: 10 });
  const places = fc.tuple(fc.tuple(fc.nat(), fc.nat()), fc.tuple(fc.nat(), fc.nat()));
  const names = fc.array(fc.constantFrom(...KEEP_TEXT), { maxLength: 4 });
  const holds = fc.property(fc.constantFrom("div", "ul", "span"), markup, places, names, (tag, pieces, ends, commands) => {
    const document = parseHtmlDocument(`<!doctype html><main><${tag} contenteditable id=host>${pieces.join("")}`);
    const host = findDescendant(document, (element) => element.attr("id") === "host")!;
    const nodes: Node[] = [];
    for (let node: Node | null = host; node; node = following(node, host)) nodes.push(node);
    const points = ends.map(([at, offset]) => ({
      node: nodes[at % nodes.length],
      offset: offset % (lengthOf(nodes[at % nodes.length]) + 1),
    }));
    const [start, end] = points.sort(comparePoints);
    const state = selectionStateOf(document);
    state.select(new Range(start, end));
    const letters = (): string => descendantText(host).replace(/\s/g, "");
    const [before, siblings] = [letters(), childrenOf(host.parentNode!)];
    for (const name of commands) FORMAT_COMMANDS.get(name)!.run(state.range!, host, "h2");
    expect(letters()).toBe(before);
    expect(childrenOf(host.parentNode!).map((node) => siblings.indexOf(node))).toEqual([...siblings.keys()]);
    expect(host.contains(state.range!.commonAncestorContainer)).toBe(true);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
