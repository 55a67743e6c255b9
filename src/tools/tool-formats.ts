import { strictSchema } from "./json-schemas.ts";
import type { ToolDefinition } from "./tool-definition.ts";

type InputSchema = ToolDefinition["inputSchema"];

/** One tool, as each API takes it. */
export interface ToolFormats {
  anthropic: { name: string; description: string; input_schema: InputSchema; strict?: true };
  /** For Chat Completions. */
  openai: { type: "function"; function: { name: string; description: string; parameters: InputSchema; strict: boolean } };
  "openai-responses": { type: "function"; name: string; description: string; parameters: InputSchema; strict: boolean };
  mcp: ToolDefinition;
}

export const TOOL_FORMATS: { [Format in keyof ToolFormats]: (tool: ToolDefinition, strict: boolean) => ToolFormats[Format] } = {
  anthropic: ({ name, description, inputSchema }, strict) =>
    strict
      ? { name, description, input_schema: strictSchema(inputSchema, false), strict }
      : { name, description, input_schema: inputSchema },
  openai: (tool, strict) => ({ type: "function", function: openAiFunction(tool, strict) }),
  "openai-responses": (tool, strict) => ({ type: "function", ...openAiFunction(tool, strict) }),
  mcp: (tool) => tool,
};

function openAiFunction({ name, description, inputSchema }: ToolDefinition, strict: boolean) {
  return { name, description, parameters: strict ? strictSchema(inputSchema, true) : inputSchema, strict };
}
