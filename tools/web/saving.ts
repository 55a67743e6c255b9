import * as z from "zod/mini";
import { LecternError } from "../../base/errors.ts";
import { formatBytes } from "../../base/units.ts";
import type { WholeResponse } from "../../engine/net/messages.ts";
import { withoutCredentials } from "../../engine/net/sites.ts";
import { suggestedName } from "../../session/files/names.ts";
import { failIfRefused } from "../../session/requests/status-notes.ts";
import type { SaveableFile } from "../../session/session.ts";
import { fenced } from "../answers/fence.ts";
import { text } from "../options/validation.ts";
import { atMostOneOf, control, described, session } from "./arguments.ts";
import { runFolder } from "./files.ts";
import { askedAddress, leaseFor } from "./pages.ts";
import { defineTool, type ToolCall } from "./tool.ts";

export const save = defineTool({
  name: "web.save",
  description: "Save a file in the run's folder: from a url, from a session's link, or else the session's latest download or screenshot.",
  arguments: { url: z.optional(text), session, link: z.optional(control), path: described(text, "A new name within the folder") },
  readOnly: false,
  needs: "files",
  async run({ url, link, session: id, path = "" }, call) {
    atMostOneOf({ url, link });
    const { bytes, name, url: source } = await fileFor(call, url, id, link);
    const folder = runFolder(call);
    const namesFile = path !== "" && !path.endsWith("/");
    const saved = await (namesFile ? folder.saveAs(path, bytes) : folder.saveAbout(path, call.mask.text(name), bytes));
    Object.assign(call.facts, { url: withoutCredentials(source), files: [saved] });
    return {
      ok: true,
      path: saved,
      bytes: bytes.length,
      text: fenced(`Saved ${formatBytes(bytes.length)} in the run's folder, as:`, [saved]),
    };
  },
});

async function fileFor(
  call: ToolCall,
  typed: string | undefined,
  id: string | undefined,
  link: string | number | undefined,
): Promise<SaveableFile> {
  const url = typed && askedAddress(call, typed);
  if (url && id === undefined)
    return saveableFileOf(await call.browser.withTemporarySession(call, (passing) => passing.download(call, url)));
  const lease = leaseFor(call, id);
  return call.browser.sessions.during(lease, async () => {
    if (url) return saveableFileOf(await lease.session.download(call, url));
    if (link === undefined) return lease.session.latest ?? nothingToSave();
    const { request, name, lastingName } = await lease.session.send(call, { kind: "link", link });
    call.lastingArgs.link = lastingName;
    return saveableFileOf(await lease.session.download(call, request.url, request), name);
  });
}

function saveableFileOf(response: WholeResponse, pageSuggestion?: string): SaveableFile {
  failIfRefused(response);
  if (response.status >= 400)
    throw new LecternError("network", `The server answered with status ${response.status}, so nothing was saved. Check the address.`);
  return { bytes: response.bytes, url: response.url, name: suggestedName(response, pageSuggestion) };
}

function nothingToSave(): never {
  throw new LecternError("bad_argument", "The session has no download or screenshot yet. Give a link or a url.");
}
