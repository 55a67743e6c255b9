// An answer as an MCP result, of a size that clients take.
import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Answer } from "../answers/answers.ts";
import { withinBytes } from "../answers/fence.ts";

/** Clients cut or refuse a result of about 50,000 bytes. The rest is for the message around it. */
const MAX_TEXT_BYTES = 49_500;
/** For one part of a page, which leaves room for its title and notes. */
export const PART_BYTES = 43_000;

/** No structured content: some clients would show the model that alone, and the fence would be lost. */
export function resultOf(answer: Answer): CallToolResult {
  const picture = "image" in answer ? [{ type: "image" as const, mimeType: answer.image.mediaType, data: answer.image.data }] : [];
  return { content: [{ type: "text", text: withinBytes(answer.text, MAX_TEXT_BYTES) }, ...picture], ...(!answer.ok && { isError: true }) };
}
