// Reads what other programs export: Playwright's storage state, a list of cookies in JSON, and cookies.txt.
import * as z from "zod/mini";
import { LecternError } from "../../base/errors.ts";
import { cutShort } from "../../base/notes.ts";
import type { StoredCookie } from "../../engine/net/cookie-jar.ts";
import { readTextFile } from "../files/read-file.ts";
import { fromExported, nameOfExported } from "./exported-cookie.ts";
import type { Profile, ProfileState } from "./profile.ts";

const items = z.optional(z.array(z.object({ name: z.string(), value: z.string() })));
const storageState = z.object({
  cookies: z.array(z.unknown()),
  origins: z.optional(z.array(z.object({ origin: z.url(), localStorage: items, indexedDB: z.optional(z.array(z.unknown())) }))),
});

const COOKIE_LINE = /^(#HttpOnly_)?(\S+)\s+(true|false)\s+(\/[^\t]*?)\s+(true|false)\s+(?:(-?[\d.]+)\s|\t) *([^\s]*)(?:\s *(.*))?$/i;

export interface Imported {
  cookies: number;
  /** Cookies that were left out for their age. */
  expired: number;
  storageItems: number;
  /** Whatever else was left out, each with its reason. */
  skipped: string[];
}

interface Export {
  cookies: unknown[];
  storage: ProfileState["storage"];
  skipped: string[];
}

/** Nothing is added from a file whose form is broken. */
export async function importInto(profile: Profile, path: string): Promise<Imported> {
  const text = await readTextFile(path);
  const { cookies: exported, storage, skipped } = /^\s*[[{]/.test(text) ? fromJson(text, path) : fromCookiesTxt(text, path);
  const all = exported.flatMap((entry, index): StoredCookie[] => {
    const cookie = fromExported(entry);
    if (typeof cookie !== "string") return [cookie];
    const name = nameOfExported(entry);
    skipped.push(`cookie ${name === undefined ? index + 1 : JSON.stringify(cutShort(name, 60))}: ${cookie}`);
    return [];
  });
  if (!all.length && !storage.length) throw unreadable(path, skipped[0] ?? "it holds no cookies");
  const cookies = all.filter(({ expires }) => expires === null || expires > Date.now());
  await profile.update({ cookies: [], storage: [] }, { cookies, storage });
  return { cookies: cookies.length, expired: all.length - cookies.length, storageItems: storage.length, skipped };
}

// https://playwright.dev/docs/api/class-browsercontext#browser-context-storage-state
function fromJson(text: string, path: string): Export {
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    throw unreadable(path, "it is not valid JSON");
  }
  const { data, error } = z.safeParse(storageState, Array.isArray(json) || nameOfExported(json) ? { cookies: [json].flat() } : json);
  if (error) throw unreadable(path, `${error.issues[0].path.join(".")} is missing or of the wrong type`);
  const { cookies, origins = [] } = data;
  const storage = origins.flatMap(({ origin, localStorage = [] }) =>
    localStorage.map(({ name, value }) => ({ origin: new URL(origin).origin, key: name, value })),
  );
  const skipped = origins.flatMap(({ origin, indexedDB }) =>
    indexedDB?.length ? `the IndexedDB of ${origin}: a profile does not keep it` : [],
  );
  return { cookies, storage, skipped };
}

// https://curl.se/docs/http-cookies.html
function fromCookiesTxt(text: string, path: string): Export {
  const cookies = text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (/^\s*(#(?!HttpOnly_)|$)/i.test(line)) return [];
    const fields = COOKIE_LINE.exec(line.trimStart());
    if (!fields) throw unreadable(path, `line ${index + 1} does not have a cookie's seven fields`);
    const [, httpOnly, domain, subdomains, cookiePath, secure, expires, name, value = ""] = fields;
    return {
      name,
      value: value.trim(),
      domain,
      path: cookiePath,
      expires,
      secure,
      httpOnly: Boolean(httpOnly),
      hostOnly: /false/i.test(subdomains),
    };
  });
  return { cookies, storage: [], skipped: [] };
}

function unreadable(path: string, why: string): LecternError {
  const advice = "Give Playwright's storage state, a JSON list of cookies, or a cookies.txt.";
  return new LecternError("bad_argument", `Nothing was imported from ${path}: ${why}. ${advice}`);
}
