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

/**
 * Anthropic compiles a request's strict tools into one grammar, of at most 24 optional and 16 union parameters.
 * All of ours would pass that, so these are the ones that an errand leans on.
 */
const STRICT_FOR_ANTHROPIC = new Set(["web_search", "web_fetch", "web_open", "web_read", "web_follow", "web_fill"]);

export const TOOL_FORMATS: { [Format in keyof ToolFormats]: (tool: ToolDefinition, strict: boolean) => ToolFormats[Format] } = {
  anthropic: ({ name, description, inputSchema }, strict) => ({
    name,
    description,
    input_schema: strict ? strictSchema(inputSchema, false) : inputSchema,
    ...(strict && STRICT_FOR_ANTHROPIC.has(name) && { strict }),
  }),
  openai: (tool, strict) => ({ type: "function", function: openAiFunction(tool, strict) }),
  "openai-responses": (tool, strict) => ({ type: "function", ...openAiFunction(tool, strict) }),
  mcp: (tool) => tool,
};

function openAiFunction({ name, description, inputSchema }: ToolDefinition, strict: boolean) {
  return { name, description, parameters: strict ? strictSchema(inputSchema, true) : inputSchema, strict };
}
