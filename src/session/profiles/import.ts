// Reads what other programs export: Playwright's storage state, and the cookies.txt of curl and browser extensions.
import * as z from "zod/mini";
import { LecternError } from "../../engine/errors.ts";
import type { StoredCookie } from "../../engine/net/cookie-jar.ts";
import { readTextFile } from "../files/read-file.ts";
import type { Profile, ProfileState } from "./profile.ts";

const exportedCookie = z.object({
  name: z.string(),
  value: z.string(),
  domain: z.string(),
  path: z.optional(z.string()),
  /** In seconds. Zero or less is a cookie for the session. */
  expires: z.optional(z.number()),
  httpOnly: z.optional(z.boolean()),
  secure: z.optional(z.boolean()),
  sameSite: z.optional(z.string()),
});

const storageState = z.object({
  cookies: z.array(exportedCookie),
  origins: z.optional(
    z.array(z.object({ origin: z.url(), localStorage: z.optional(z.array(z.object({ name: z.string(), value: z.string() }))) })),
  ),
});

const COOKIE_LINE = /^(#HttpOnly_)?(\S+)\s+(true|false)\s+(\/[^\t]*?)\s+(true|false)\s+(?:(-?[\d.]+)\s|\t) *([^\s]*)(?:\s *(.*))?$/i;

export interface Imported {
  cookies: number;
  /** Cookies that were left out. */
  expired: number;
  storageItems: number;
}

/** Nothing is added unless the whole file can be read. */
export async function importInto(profile: Profile, path: string): Promise<Imported> {
  const text = await readTextFile(path);
  const { cookies: all, storage } = /^\s*[[{]/.test(text) ? fromStorageState(text, path) : fromCookiesTxt(text, path);
  if (!all.length && !storage.length) throw unreadable(path, "it holds no cookies");
  if (all.some(({ name, value }) => /[\0-\x1f\x7f;]/.test(name + value)))
    throw unreadable(path, "a cookie holds a character that none may");
  const cookies = all.filter(({ expires }) => expires === null || expires > Date.now());
  await profile.update({ cookies: [], storage: [] }, { cookies, storage });
  return { cookies: cookies.length, expired: all.length - cookies.length, storageItems: storage.length };
}

// https://playwright.dev/docs/api/class-browsercontext#browser-context-storage-state
function fromStorageState(text: string, path: string): ProfileState {
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    throw unreadable(path, "it is not valid JSON");
  }
  const { data, error } = z.safeParse(storageState, Array.isArray(json) ? { cookies: json } : json);
  if (error) throw unreadable(path, `${error.issues[0].path.join(".")} is missing or of the wrong type`);
  const storage = (data.origins ?? []).flatMap(({ origin, localStorage = [] }) =>
    localStorage.map(({ name, value }) => ({ origin: new URL(origin).origin, key: name, value })),
  );
  return { cookies: data.cookies.map((cookie) => toStored(cookie, !cookie.domain.startsWith("."))), storage };
}

// https://curl.se/docs/http-cookies.html
function fromCookiesTxt(text: string, path: string): ProfileState {
  const cookies = text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (/^\s*(#(?!HttpOnly_)|$)/i.test(line)) return [];
    const fields = COOKIE_LINE.exec(line.trimStart());
    if (!fields) throw unreadable(path, `line ${index + 1} does not have a cookie's seven fields`);
    const [, httpOnly, domain, subdomains, cookiePath, secure, expires = "0", name, value = ""] = fields;
    const flags = { httpOnly: Boolean(httpOnly), secure: /true/i.test(secure) };
    return [
      toStored({ name, value: value.trim(), domain, path: cookiePath, expires: Number(expires), ...flags }, /false/i.test(subdomains)),
    ];
  });
  return { cookies, storage: [] };
}

function toStored(
  { name, value, domain, path, expires = 0, httpOnly = false, secure = false, sameSite }: z.output<typeof exportedCookie>,
  hostOnly: boolean,
): StoredCookie {
  const asBytes = (text: string) => Buffer.from(text).toString("latin1");
  const latest = new Date("9999-01-01").getTime();
  return {
    name: asBytes(name),
    value: asBytes(value),
    domain: domain
      .replace(/^\./, "")
      .replace(/^([^:]+):\d+$/, "$1")
      .toLowerCase(),
    hostOnly,
    path: path || "/",
    expires: expires > 0 ? Math.min(Math.round(expires * 1000), latest) : null,
    secure,
    httpOnly,
    sameSite: (["strict", "lax", "none"] as const).find((mode) => mode === sameSite?.toLowerCase()) ?? null,
  };
}

function unreadable(path: string, why: string): LecternError {
  return new LecternError("bad_argument", `Nothing was imported from ${path}: ${why}. Give Playwright's storage state, or a cookies.txt.`);
}
