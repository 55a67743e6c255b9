// A workflow file. All that can be checked is checked before its first step runs.
import * as z from "zod/mini";
import { LecternError } from "../../base/errors.ts";
import type { WebOptions } from "../options/options.ts";
import { choices, formatVersion, lookUp, text, validated } from "../options/validation.ts";
import { readYamlFile } from "../options/yaml-file.ts";
import { toolPatterns } from "../service/options-schema.ts";
import { toolNamed } from "../web/catalogue.ts";
import { referencesIn } from "./template.ts";

const COUNTING_KEYS = ["version", "maxTurns", "max_chars", "page", "count"];

const key = z.string().check(z.regex(/^[\w-]+$/, "expected letters, digits, - and _"));

const toolStep = z.strictObject({
  key,
  kind: z.literal("tool"),
  tool: z.string().check(z.refine((name) => toolNamed(name) !== undefined, "there is no such tool")),
  with: z.nullish(z.record(z.string(), z.unknown())),
});

const agentStep = z.strictObject({
  key,
  kind: z.literal("agent"),
  model: z.string(),
  tools: z.optional(toolPatterns),
  prompt: text,
  maxTurns: z.optional(z.int().check(z.positive())),
});

const flowSchema = z.strictObject({
  version: formatVersion,
  name: z.optional(z.string()),
  description: z.optional(z.string()),
  /** Defaults. */
  inputs: z.nullish(z.record(z.string(), z.unknown())),
  steps: z.array(z.discriminatedUnion("kind", [toolStep, agentStep], "expected tool or agent")).check(z.minLength(1, "must have a step")),
});

export type AgentStep = z.output<typeof agentStep>;
export type Step = z.output<typeof toolStep> | AgentStep;

export interface Flow {
  inputs: Record<string, unknown>;
  steps: Step[];
}

export async function readFlow(path: string, given: Record<string, string>, options: WebOptions): Promise<Flow> {
  const what = `Bad workflow in ${path}`;
  const { inputs: defaults, steps } = validated(flowSchema, await readYamlFile(path, COUNTING_KEYS), what);
  const flow = { inputs: { ...defaults, ...given }, steps };
  for (const [index, step] of steps.entries()) {
    const fault = faultOf(step, steps.slice(0, index), flow.inputs, options);
    if (fault) throw new LecternError("bad_argument", `${what}: step "${step.key}" ${fault}`);
  }
  return flow;
}

function faultOf(step: Step, earlier: Step[], inputs: Flow["inputs"], { models }: WebOptions): string | undefined {
  const isEarlier = (name: string) => earlier.some((other) => other.key === name);
  if (isEarlier(step.key)) return "has the key of an earlier step. Give each step its own.";
  if (step.kind === "agent" && !lookUp(models, step.model)) return `names the model "${step.model}". ${choices(models)}`;
  const template = step.kind === "tool" ? step.with : step.prompt;
  // YAML reads a bare {{ name }} as a map whose key is a map.
  if (/\{"\{ [^"]* \}":null\}/.test(JSON.stringify(template ?? ""))) return 'has a {{ … }} with no quotes round it. Write "{{ … }}".';
  for (const path of referencesIn(template)) {
    const [root, name] = path;
    if (root === "inputs" && (lookUp(inputs, name) ?? undefined) === undefined)
      return `needs the input "${name}". Give it with --input ${name}=value.`;
    if (root !== "inputs" && (root !== "steps" || !isEarlier(name)))
      return `refers to ${path.join(".")}. Use inputs.<name> or steps.<earlier key>.<field>.`;
  }
  return undefined;
}
