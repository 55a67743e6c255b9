// The linter holds the direction of imports between the top-level folders. This holds what it cannot see: circles of folders.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".ts") && !path.includes(".test."));

/** Imports of types count too. */
function importsOf(file) {
  const specifiers = Array.from(
    readFileSync(file, "utf8").matchAll(/(?:from |import |import\()"(\.[^"]+)"/g),
    ([, specifier]) => specifier,
  );
  return specifiers.map((specifier) => posix.join(posix.dirname(file), specifier));
}

function circlesIn(graph) {
  const [circles, done] = [[], new Set()];
  function visit(path) {
    const folder = path.at(-1);
    if (path.indexOf(folder) < path.length - 1) return circles.push(path.slice(path.indexOf(folder)).join(" → "));
    if (done.has(folder)) return;
    for (const next of graph.get(folder) ?? []) visit([...path, next]);
    done.add(folder);
  }
  for (const folder of graph.keys()) visit([folder]);
  return circles;
}

test("no folders outside the engine import each other in a circle", () => {
  const graph = new Map();
  for (const file of ["base", "reader", "session", "tools"].flatMap(sourcesIn)) {
    const folder = posix.dirname(file);
    const others = importsOf(file)
      .map(posix.dirname)
      .filter((other) => other !== folder);
    graph.set(folder, new Set([...(graph.get(folder) ?? []), ...others]));
  }
  expect(graph.get("session/tab")).toContain("session/acting");
  expect(circlesIn(graph)).toEqual([]);
});

test("nothing that the main thread loads lies in a worker's folder", () => {
  const reached = new Set(["tools/index.ts", "tools/cli.ts", "tools/commands.ts"]);
  const withoutTypes = (file) => readFileSync(file, "utf8").replace(/^(import|export) type [^;]*;/gm, "");
  for (const file of reached) {
    for (const imported of importsOf(file)) if (withoutTypes(file).includes(`/${posix.basename(imported)}"`)) reached.add(imported);
  }
  expect(reached).toContain("engine/net/gateway.ts");
  expect(
    [...reached].filter((file) => /^(session\/(tab|acting|reading|builtin\/worker)|engine\/(dom|html|css|script|page))\//.test(file)),
  ).toEqual([]);
});
