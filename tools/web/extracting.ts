import * as z from "zod/mini";
import { withoutCredentials } from "../../engine/net/sites.ts";
import { fittingLength } from "../../reader/text/parts.ts";
import type { Replies } from "../../session/requests/tab-request.ts";
import type { Session } from "../../session/session.ts";
import type { ExtractAnswer } from "../answers/answers.ts";
import { fenced, headingFor, noteLine } from "../answers/fence.ts";
import { text } from "../options/validation.ts";
import { atMostOneOf, described, session } from "./arguments.ts";
import { fieldRules } from "./field-rules.ts";
import { askedAddress, leaseFor } from "./pages.ts";
import { defineTool, type ToolCall } from "./tool.ts";

const entry = { name: text, selector: z.string(), attribute: z.nullish(text), list: z.nullish(z.boolean()) };
/** The list form is for model APIs whose strict schemas allow no open object. */
const fields = z.union(
  [z.array(z.strictObject({ ...entry, fields: z.nullish(z.array(z.strictObject(entry))) })), z.record(z.string(), z.unknown())],
  'expected an object of selectors by name, such as {"title": "h1"}, or a list of {name, selector}',
);

export const extract = defineTool({
  name: "web.extract",
  description: "Get JSON from a url or a session's page: by CSS selectors, or with no fields its JSON-LD, Open Graph and tables.",
  arguments: {
    url: z.optional(text),
    session,
    fields: described(fields, 'Such as {"title":"h1","links":["a@href"],"items":[{"selector":"li","fields":{"price":".price"}}]}'),
  },
  readOnly: true,
  async run({ url, session: id, fields: given }, call) {
    atMostOneOf({ url, session: id });
    const rules = given && fieldRules(given);
    const inquire = async (shown: Session) => answerFor(call, await shown.send(call, { kind: "data", fields: rules }));
    if (url === undefined) {
      const lease = leaseFor(call, id);
      return { ...(await call.browser.sessions.during(lease, () => inquire(lease.session))), session: lease.id };
    }
    const action = { kind: "open", url: askedAddress(call, url), scripts: "auto" } as const;
    return call.browser.withTemporarySession(call, async (passing) => {
      await passing.send(call, { ...action, as: { view: "full", page: 1, partSize: call.partSize, links: "inline" } });
      return inquire(passing);
    });
  },
});

function answerFor(call: ToolCall, findings: Replies["data"]): ExtractAnswer {
  const { url, status, notes } = call.mask.within({ ...findings, data: null, url: withoutCredentials(findings.url) });
  const data = call.mask.within(findings.data, true);
  Object.assign(call.facts, { url, status });
  const json = JSON.stringify(data);
  const length = fittingLength(json, call.partSize);
  if (json.length > length) notes.push({ text: "The JSON is cut short here. Use narrower fields for the rest." });
  const shown = fenced(headingFor({ url, status, page: 1, pages: 1 }), [json.slice(0, length).toWellFormed()], notes);
  return { ok: true, url, status, data, notes: notes.map(noteLine), text: shown };
}
