// What the tools that read a page have in common. Each step leaves its fact for the record.
import { withoutCredentials } from "../../engine/net/sites.ts";
import type { TabAnswer } from "../../session/requests/tab-request.ts";
import type { Lease } from "../../session/session-table.ts";
import type { PageAnswer } from "../answers/answers.ts";
import { pageAnswer } from "../answers/fence.ts";
import { webAddress } from "./arguments.ts";
import type { ToolCall } from "./tool.ts";

export function askedAddress(call: ToolCall, typed: string): string {
  const url = webAddress(typed);
  call.facts.asked = withoutCredentials(url);
  return url;
}

export function leaseFor(call: ToolCall, id: string | undefined): Lease {
  const lease = call.browser.sessions.find(call, id);
  call.facts.session = lease.id;
  return lease;
}

/** Secrets are masked before the fence cuts anything short, so that no half of one is left. */
export function masked(call: ToolCall, read: TabAnswer): TabAnswer {
  return call.mask.within({ ...read, parts: undefined, url: withoutCredentials(read.url) });
}

export function answerWith(call: ToolCall, read: TabAnswer, session?: string): PageAnswer {
  const answer = pageAnswer(masked(call, read), session);
  Object.assign(call.facts, { url: answer.url, status: answer.status }, session && { session });
  return answer;
}
