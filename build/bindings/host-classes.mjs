// Finds the engine's classes and what they implement, without running them.
import { readdirSync, readFileSync } from "node:fs";
import { parseSync } from "oxc-parser";

export function engineFiles(extension) {
  const paths = readdirSync("engine", { recursive: true }).map((path) => `engine/${path.replaceAll("\\", "/")}`);
  return paths.filter((path) => path.endsWith(extension) && !path.includes(".test.") && !/\/(guest|generated)\//.test(path)).sort();
}

/** By name: `{ name, file, parent, isExported, members, statics, tags }`. A member maps to whether it can be set. */
export function scanHostClasses() {
  const classes = new Map();
  for (const file of engineFiles(".ts")) {
    const source = readFileSync(file, "utf8");
    if (!/^(?:export )?(?:abstract )?class /m.test(source)) continue;
    for (const statement of parseSync(file, source).program.body) {
      const declaration = statement.declaration ?? statement;
      if (declaration.type !== "ClassDeclaration") continue;
      const found = { ...describeClass(declaration), file, isExported: declaration !== statement };
      const namesake = classes.get(found.name);
      if (namesake?.isExported && found.isExported && found.parent)
        throw new Error(`${found.name} is in both ${file} and ${namesake.file}.`);
      if (!namesake?.isExported || (found.isExported && found.parent)) classes.set(found.name, found);
    }
  }
  for (const partial of partialsAmong(classes)) mergePartial(partial, classes.get(partial.parent));
  return classes;
}

export function partialsAmong(classes) {
  return [...classes.values()].filter(({ name, isExported }) => isExported && name.endsWith("Partial"));
}

/** A class and its ancestors, nearest first. */
export function lineage(classes, name) {
  return classes.has(name) ? [classes.get(name), ...lineage(classes, classes.get(name).parent)] : [];
}

function describeClass({ id, superClass, body }) {
  const found = { name: id.name, parent: superClass?.name, members: new Map(), statics: new Map(), tags: null };
  for (const member of body.body) {
    const name = member.key?.name;
    if (!name || member.computed || member.key.type === "PrivateIdentifier" || member.accessibility === "private") continue;
    const members = member.static ? found.statics : found.members;
    members.set(name, members.get(name) || (member.kind !== "get" && !member.readonly));
    if (member.static && name === "tags") found.tags = (member.value.expression ?? member.value).elements?.map(({ value }) => value) ?? [];
  }
  return found;
}

/** A member that is copied on at run time must be findable from its interface's own file. */
function mergePartial(partial, target) {
  const line = `// - ${partial.file.replace("engine/", "")}`;
  if (!readFileSync(target.file, "utf8").includes(line))
    throw new Error(`List ${partial.name} in ${target.file}, with the line "${line}".`);
  for (const kind of ["members", "statics"]) {
    for (const [name, isSettable] of partial[kind]) {
      if (target[kind].has(name)) throw new Error(`${partial.file}: ${target.name} already has a member named ${name}.`);
      target[kind].set(name, isSettable);
    }
  }
}
