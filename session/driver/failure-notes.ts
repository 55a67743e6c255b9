// What the agent is told when something that a page asked for does not come.
import { LecternError } from "../../base/errors.ts";
import type { Note, Setback } from "../../base/notes.ts";
import type { Incident } from "../../engine/incidents.ts";
import type { NetRequest } from "../../engine/net/messages.ts";
import { withoutCredentials } from "../../engine/net/sites.ts";

/** What Lectern's own rules refused is noted whatever it was for. */
const REFUSALS: Partial<Record<LecternError["code"], string>> = {
  private_address: "A request to a private address was refused.",
  host_not_allowed: "A request to a host that is not allowed was refused.",
  approval_denied: "A request was not approved.",
  too_large: "Something that the page asked for was too large to load.",
  limit: "The page made more requests than it may, and the rest were refused.",
};

const LOSSES: Partial<Record<NetRequest["destination"], string>> = {
  script: "A script was not loaded, so part of the page may be missing.",
  worker: "A script was not loaded, so part of the page may be missing.",
  style: "A style sheet was not loaded, so what the page hides may show.",
  iframe: "A frame was not loaded, so its content is missing.",
  "": "A request for data failed, so part of the page may be missing.",
};

/** An agent can use the address of a frame or of data, but not that of a script or a sheet. */
const SETBACKS: Partial<Record<NetRequest["destination"], Setback>> = {
  script: "scripts not loaded",
  worker: "scripts not loaded",
  style: "style sheets not loaded",
};

export function failureNote({ error, url, destination, matters }: Extract<Incident, { kind: "request-failed" }>): Note | null {
  const address = error.quoted ?? url;
  const loss = matters && LOSSES[destination];
  const refused = REFUSALS[error.code];
  if (refused) {
    const isFrame = loss && destination === "iframe";
    const note = { text: isFrame ? `${loss} ${refused}` : refused, quoted: URL.parse(address)?.host ?? URL.parse(url)?.host };
    return error.code === "host_not_allowed" ? { ...note, setback: isFrame ? "frames refused" : "hosts not allowed" } : note;
  }
  if (!loss) return null;
  // The next step that an error ends with is for whoever opens the address, as the agent may a frame's.
  const cause = destination === "iframe" ? error.message : error.message.replace(/(?<=\.) .*/s, "");
  return { text: `${loss} ${cause}`, quoted: shortAddress(address), setback: SETBACKS[destination] };
}

/** A query may hold what the page was not to send, and a data: address is its own content. */
function shortAddress(address: string): string {
  return address.startsWith("data:") ? "data:" : withoutCredentials(address).replace(/[?#].*/s, "");
}
