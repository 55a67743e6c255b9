// The form in which an MCP client asks its user.
import type { ClientCapabilities } from "@modelcontextprotocol/server";

/** Some clients accept a form with no fields unseen, so a yes takes a field that only a person would set. It has no default. */
export function approvalForm(message: string) {
  const approve = { type: "boolean" as const, title: "Allow this", description: "Only a person should answer." };
  return { message, requestedSchema: { type: "object" as const, properties: { approve }, required: ["approve"] } };
}

export function isYes({ action, content }: { action: string; content?: Record<string, unknown> }): boolean {
  return action === "accept" && content?.approve === true;
}

/** An empty `elicitation` means forms, which is all that the older revisions had. */
export function takesForms(capabilities: ClientCapabilities | undefined): boolean {
  const elicitation = capabilities?.elicitation;
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}
