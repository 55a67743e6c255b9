// What a refusal means. Servers often send these statuses with no body, or with one that does not say when to come back.
import { LecternError } from "../../base/errors.ts";
import type { Note } from "../../base/notes.ts";
import { DAY_MS, formatDuration, MINUTE_MS } from "../../base/units.ts";
import { headerValue, type NetResponseHead, type WholeResponse } from "../../engine/net/messages.ts";

const HOUR_MS = 60 * MINUTE_MS;
const CUT_SHORT = "The server's answer broke off before its end, so the rest of the page may be missing. Open it again to retry.";
const BASIC =
  "It uses Basic authentication: put a name and a password in the address, as in https://name:password@host/. If you did, it refused them.";

/** What an agent must know of a response, beyond its content. */
export function responseNotes(response: WholeResponse | null, now = Date.now()): Note[] {
  if (!response) return [];
  const notes = [statusNote(response, now), response.isCutShort && { text: CUT_SHORT }];
  return notes.filter((note) => note !== undefined);
}

/** For a tool that has no use for a refusal's body: throws what the status means, if it is one of these. */
export function failIfRefused(response: NetResponseHead, now = Date.now()): void {
  const note = statusNote(response, now);
  if (note) throw new LecternError("network", note.text, note.quoted);
}

function statusNote({ status, headers }: NetResponseHead, now: number): Note | undefined {
  if (status === 401) return signInNote(headerValue(headers, "www-authenticate") ?? "");
  if (status !== 429 && status !== 503) return undefined;
  const meaning = status === 429 ? "The site has had too many requests (429)." : "The site is unavailable for now (503).";
  const waitMs = waitOf(headerValue(headers, "retry-after") ?? "", headerValue(headers, "date") ?? "", now);
  return { text: `${meaning} ${waitMs === undefined ? "It does not say for how long. Wait, and then try again." : whenToRetry(waitMs)}` };
}

// https://www.rfc-editor.org/rfc/rfc9110#name-www-authenticate
function signInNote(challenges: string): Note {
  const meaning = "The site wants credentials (401).";
  const schemes = challenges
    .slice(0, 4096)
    .replace(/"(?:[^"\\]|\\.)*"?/g, '""')
    .split(",")
    .flatMap((part) => /^\s*([\w-]{1,30})(?:\s*$|\s+[^\s=])/.exec(part)?.[1] ?? []);
  if (schemes.some((scheme) => scheme.toLowerCase() === "basic")) return { text: `${meaning} ${BASIC}` };
  if (schemes.length === 0) return { text: `${meaning} Sign in on the site first, or use a profile that is signed in.` };
  const text = `${meaning} It asks for the quoted kind of authentication, which Lectern cannot supply. Look for a sign-in page, or use another source.`;
  return { text, quoted: schemes.slice(0, 4).join(", ") };
}

// https://www.rfc-editor.org/rfc/rfc9110#name-retry-after
/** A date is counted from the server's own clock, where it tells the time. */
function waitOf(retryAfter: string, date: string, now: number): number | undefined {
  if (/^\d{1,10}(\.\d+)?$/.test(retryAfter)) return Number(retryAfter) * 1000;
  const wait = timeOf(retryAfter) - (timeOf(date) || now);
  return Number.isNaN(wait) ? undefined : wait;
}

// https://www.rfc-editor.org/rfc/rfc9110#name-date-time-formats
function timeOf(text: string): number {
  // One of the three forms names no zone, and Date would take it for local time.
  return /^[a-z]{3}.{0,40}\d:\d\d:\d\d/i.test(text) ? Date.parse(/:\d\d \d{4}$/.test(text) ? `${text} GMT` : text) : Number.NaN;
}

function whenToRetry(ms: number): string {
  if (ms <= 0) return "It says to try again now.";
  if (ms > 2 * DAY_MS) return `It says to try again in ${Math.ceil(ms / DAY_MS)} days.`;
  return `It says to try again in ${ms > 2 * HOUR_MS ? `${Math.ceil(ms / HOUR_MS)} hours` : formatDuration(Math.ceil(ms / 1000) * 1000)}.`;
}
