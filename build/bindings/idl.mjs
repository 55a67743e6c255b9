// Reads the Web IDL of the standards, and of the engine's own .webidl files, into one table.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "webidl2";
import { engineFiles } from "./host-classes.mjs";

const FOLDER = "node_modules/@webref/idl";

/** Their `on…` handlers would tell a page that it is on a phone, or in a browser with features that Lectern lacks. */
const LEFT_OUT =
  /^(?:touch-events|compat|orientation-event|gamepad|webxr|webgpu|webgl|portals|fenced-frame|manifest-incubations|css-scroll-snap|prerendering|page-lifecycle|[A-Z]+_)/;

/** Definitions by name. Partials and mixins are folded into `members`. */
export function readIdl() {
  const standard = readdirSync(FOLDER).filter((name) => name.endsWith(".idl") && !LEFT_OUT.test(name));
  const files = [...standard.map((name) => `${FOLDER}/${name}`), ...engineFiles(".webidl")];
  const parsed = files.flatMap((file) => parse(readFileSync(file, "utf8"), { sourceName: file }));

  const definitions = new Map();
  for (const node of parsed) if (node.name && !node.partial) definitions.set(node.name, { node, members: membersOf(node) });
  for (const node of parsed) if (node.partial && definitions.has(node.name)) extend(definitions.get(node.name), membersOf(node));
  for (const node of parsed) {
    if (node.type === "includes") definitions.get(node.target)?.members.push(...(definitions.get(node.includes)?.members ?? []));
  }
  return definitions;
}

/** A member marked [LecternReplaces] takes the place of the standard's, where another would be an overload. */
function extend(definition, members) {
  const replaced = members.filter((member) => extended(member, "LecternReplaces")).map(({ name }) => name);
  definition.members = [...definition.members.filter(({ name }) => !replaced.includes(name)), ...members];
}

function membersOf(node) {
  return [...(node.members ?? [])];
}

/** An extended attribute's value: undefined if it is absent, true if it has none, else a string, a number or a list. */
export function extended(node, name) {
  const attribute = node.extAttrs?.find((each) => each.name === name);
  if (!attribute) return undefined;
  const { rhs } = attribute;
  if (!rhs) return true;
  if (rhs.type === "*") return "*";
  const read = (text) => (/^(?:integer|decimal)/.test(rhs.type) ? Number(text) : text.replaceAll('"', ""));
  return Array.isArray(rhs.value) ? rhs.value.map(({ value }) => read(value)) : read(rhs.value);
}
