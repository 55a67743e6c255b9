// The shape of a tool. Every face is made from these definitions.
import * as z from "zod/mini";
import { onAbort } from "../../base/abort.ts";
import type { PartSize } from "../../reader/text/parts.ts";
import type { Call } from "../../session/call.ts";
import type { Answer } from "../answers/answers.ts";
import type { CallFacts } from "../answers/call-record.ts";
import type { WebOptions } from "../options/options.ts";
import { validated, withoutNulls } from "../options/validation.ts";
import { inputSchemaOf } from "../schemas/json-schemas.ts";
import type { ToolDefinition } from "../schemas/tool-definition.ts";
import type { Resources } from "./resources.ts";

export interface ToolCall extends Call, Resources {
  readonly agent: string | undefined;
  readonly partSize: PartSize;
  readonly facts: CallFacts;
  /** What a workflow would give in place of the arguments that hold numbers or passwords. */
  readonly lastingArgs: Record<string, unknown>;
}

/** Who is told of a tool. */
export interface Audience {
  account: string;
  /** Nothing tells this client from others, so none of the account's sessions is known to be its own. */
  mustNameSession: boolean;
}

interface Definition<Shape extends z.core.$ZodShape> {
  name: string;
  description: string;
  /** More for the description, about what this operator has set up for this account. */
  remarks?(options: WebOptions, audience: Audience): string;
  arguments: Shape;
  /** What is offered in their place where there is one engine, since every argument costs tokens. */
  withoutChromium?: z.core.$ZodShape;
  /** It sends nothing that could change a site, and writes no file. */
  readOnly: boolean;
  /** The option without which it is not offered. */
  needs?: "search" | "models" | "screenshots" | "files";
  run(args: z.output<z.ZodMiniObject<Shape, z.core.$strict>>, call: ToolCall): Promise<Answer>;
}

export interface Tool extends Omit<Definition<z.core.$ZodShape>, "arguments" | "run"> {
  schema: z.ZodMiniType;
  run(args: unknown, call: ToolCall): Promise<Answer>;
}

export function defineTool<Shape extends z.core.$ZodShape>({ arguments: shape, run, ...tool }: Definition<Shape>): Tool {
  const schema = z.strictObject(shape);
  const advice = `It takes ${Object.keys(shape).join(", ")}.`;
  return {
    ...tool,
    schema,
    run: (args, call) => run(validated(schema, withoutNulls(args), `Bad arguments to ${tool.name}`, advice), call),
  };
}

/** For work outside a session. Its signal aborts when the call is cancelled or the run ends. */
export async function whileWanted<T>(call: ToolCall, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const ending = new AbortController();
  const listening = [call.signal, call.run.signal].map((signal) => onAbort(signal, () => ending.abort(signal.reason)));
  try {
    ending.signal.throwIfAborted();
    return await work(ending.signal);
  } finally {
    for (const stopListening of listening) stopListening();
  }
}

export function definitionOf(tool: Tool, options: WebOptions, audience: Audience): ToolDefinition {
  const description = [tool.description, tool.remarks?.(options, audience)].filter(Boolean).join(" ");
  const offered = tool.withoutChromium && !options.chromium ? z.strictObject(tool.withoutChromium) : tool.schema;
  return { name: wireName(tool.name), description, inputSchema: inputSchemaOf(offered) };
}

/** The name on the MCP wire and in model APIs, which reject dots. */
function wireName(name: string): string {
  return name.replace(".", "_");
}

export function dottedName(name: string): string {
  return name.replace(/^web_/, "web.");
}
