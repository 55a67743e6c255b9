// The shell's commands, made from the tools' definitions: an argument is an operand or a flag of the same name.
import { LecternError } from "../../base/errors.ts";
import { parsedOrUndefined } from "../answers/json.ts";
import type { Flag } from "../options/flags.ts";
import { inputSchemaOf } from "../schemas/json-schemas.ts";
import { toolNamed } from "../web/catalogue.ts";

type Arguments = Record<string, unknown>;
type Flags = Record<string, string | string[] | boolean | undefined>;

interface Shape {
  operand: string;
  /** The fewest and the most. */
  count: [number, number];
  /** The arguments that its operands give, and that no flag does. */
  takes: string[];
  read?(operands: string[], flags: Flags): Arguments;
  flags?: Record<string, Flag>;
}

const WAYS = /^(down|up|top|end|bottom|left|right)$/i;
const numbered = (text: string | undefined): number | string | undefined =>
  text !== undefined && /^[1-9]\d{0,8}$/.test(text) ? Number(text) : text;
const truth = (text: unknown): unknown => (text === "true" ? true : text === "false" ? false : text);

const SHAPES: Record<string, Shape> = {
  open: { operand: "<url>", count: [0, 1], takes: ["url"] },
  read: { operand: "", count: [0, 0], takes: [] },
  follow: { operand: "<link>", count: [1, 1], takes: ["link"] },
  fill: {
    operand: "<field>=<value>...",
    count: [0, Infinity],
    takes: ["values"],
    flags: { secret: { value: "field=name", repeatable: true, help: "Type a configured secret, after the other values" } },
    read: (pairs, { secret = [] }) => ({
      values: [...valuesOf(pairs), ...(secret as string[]).map(splitPair).map(([field, name]) => ({ field, value: { secret: name } }))],
    }),
  },
  act: {
    operand: "<action> [target] [value]",
    count: [1, 3],
    takes: ["action", "target", "value"],
    read([action, first, second]) {
      const isValue = second === undefined && (action === "press" || (action === "scroll" && WAYS.test(first)));
      return isValue ? { action, value: first } : { action, target: numbered(first), value: action === "drag" ? numbered(second) : second };
    },
  },
  back: { operand: "", count: [0, 0], takes: [] },
  close: { operand: "", count: [0, 0], takes: [] },
  extract: {
    operand: "[fields as JSON]",
    count: [0, 1],
    takes: ["fields", "url"],
    read: ([fields]) => ({ fields: fields && (parsedOrUndefined(fields) ?? fields) }),
  },
  ask: { operand: "<question>", count: [1, 1], takes: ["question", "url"] },
  screenshot: { operand: "<file.png>", count: [1, 1], takes: ["url", "question"], read: () => ({}) },
  save: { operand: "[link]", count: [0, 1], takes: ["link"] },
};

const STEP_FLAGS: Record<string, Flag> = {
  session: { value: "name", help: "Which of your sessions; by default the one with no name" },
  json: { help: "Print the whole answer as JSON" },
};

export interface StepCommand {
  operand: string;
  summary: string;
  flags: Record<string, Flag>;
  count: [number, number];
}

export function stepCommand(name: string): StepCommand {
  if (name === "workflow") {
    return { operand: "<file.yaml>", summary: "Save the session's steps as a workflow for lectern run", flags: STEP_FLAGS, count: [1, 1] };
  }
  const [tool, { operand, count, takes, flags }] = [toolNamed(`web.${name}`)!, SHAPES[name]];
  const { properties } = inputSchemaOf(tool.schema) as unknown as { properties: Record<string, { description?: string; enum?: string[] }> };
  const rest = Object.entries(properties).filter(([argument]) => argument !== "session" && !takes.includes(argument));
  const own = rest.map(([argument, schema]) => [
    argument.replace("_", "-"),
    { value: argument, help: schema.description ?? schema.enum?.join(", ") ?? "" },
  ]);
  return {
    operand,
    count,
    summary: tool.description.split(/[.:] /)[0].replace(/\.$/, ""),
    flags: { ...Object.fromEntries(own), ...flags, ...STEP_FLAGS },
  };
}

export function argumentsOf(name: string, operands: string[], flags: Flags): Arguments {
  const { takes, read = () => (takes.length > 0 ? { [takes[0]]: operands[0] } : {}) } = SHAPES[name];
  const own = Object.keys(stepCommand(name).flags).filter((flag) => !(flag in { ...STEP_FLAGS, ...SHAPES[name].flags }));
  const given = own.map((flag) => [flag.replace("-", "_"), flag === "submit" || flag === "dialog" ? truth(flags[flag]) : flags[flag]]);
  return { ...Object.fromEntries(given), ...read(operands, flags) };
}

function splitPair(pair: string): [field: string, value: string] {
  const at = pair.indexOf("=");
  if (at > 0) return [pair.slice(0, at), pair.slice(at + 1)];
  throw new LecternError("bad_argument", 'A value is written field=value, as in f1=ada or "Full name=Ada King".');
}

/** A field that is named twice in a row takes several options. */
function valuesOf(pairs: string[]): { field: string; value: string | string[] }[] {
  const values: ReturnType<typeof valuesOf> = [];
  for (const [field, value] of pairs.map(splitPair)) {
    const last = values.at(-1);
    if (last?.field === field) last.value = [last.value, value].flat();
    else values.push({ field, value });
  }
  return values;
}
