// One cookie as Playwright, Puppeteer, WebDriver or a browser's extension exports it.
import * as z from "zod/mini";
import type { StoredCookie } from "../../engine/net/cookie-jar.ts";

const MAX_COOKIE_LENGTH = 4096;
const LATEST_EXPIRY = Date.UTC(9999, 0);
/** As seconds this is in the year 5138, so a larger time is in milliseconds. */
const MAX_SECONDS = 1e11;
const SAME_SITE = new Map<string, StoredCookie["sameSite"]>([
  ["strict", "strict"],
  ["lax", "lax"],
  ["none", "none"],
  ["no_restriction", "none"],
]);
/** Cookie Quick Manager's names. All its values are strings. */
const RAW_NAMES = Object.entries({
  name: "Name raw",
  value: "Content raw",
  domain: "Host raw",
  path: "Path raw",
  expires: "Expires raw",
  secure: "Send for raw",
  httpOnly: "HTTP only raw",
  hostOnly: "This domain only raw",
  sameSite: "SameSite raw",
});

const flag = z.nullish(z.union([z.boolean(), z.stringbool()]));
const time = z.nullish(z.union([z.number(), z.string()]));

const schema = z.object({
  name: z.string(),
  value: z.string(),
  domain: z.string().check(z.minLength(1)),
  path: z.nullish(z.string()),
  expires: time,
  expirationDate: time,
  expiry: time,
  session: flag,
  hostOnly: flag,
  httpOnly: flag,
  secure: flag,
  sameSite: z.nullish(z.string()),
  partitionKey: z.optional(z.unknown()),
});

/** Gives the cookie, or why it cannot be taken. */
export function fromExported(exported: unknown): StoredCookie | string {
  const { data, error } = z.safeParse(schema, withUsualNames(exported));
  if (error) return `its ${error.issues[0].path.join(".") || "entry"} is missing or of the wrong type`;
  const [name, value] = [data.name, data.value].map((text) => Buffer.from(text).toString("latin1"));
  const host = data.domain.replace(/^https?:\/\/|\/$/g, "");
  const domain = URL.parse(`http://${host.replace(/^\./, "")}`)?.hostname;
  const expires = data.session ? null : timeOf(data.expirationDate ?? data.expires ?? data.expiry);
  if (!domain) return "its domain is not valid";
  if (Number.isNaN(expires)) return "its expiry is not a time";
  if (/[\0-\x1f\x7f;]/.test(name + value)) return "it holds a character that no cookie may";
  if (name.length + value.length > MAX_COOKIE_LENGTH) return `it is over ${MAX_COOKIE_LENGTH} bytes`;
  if (isPartitionedElsewhere(data.partitionKey, domain)) return "it is partitioned, for use inside another site";
  return {
    name,
    value,
    domain,
    hostOnly: data.hostOnly ?? !host.startsWith("."),
    path: data.path || "/",
    expires,
    secure: data.secure ?? false,
    httpOnly: data.httpOnly ?? false,
    sameSite: SAME_SITE.get(data.sameSite?.toLowerCase() ?? "") ?? null,
  };
}

export function nameOfExported(exported: unknown): string | undefined {
  const { name } = withUsualNames(exported);
  return typeof name === "string" ? name : undefined;
}

function withUsualNames(exported: unknown): Record<string, unknown> {
  const fields = Object(exported) as Record<string, unknown>;
  return "Name raw" in fields ? Object.fromEntries(RAW_NAMES.map(([usual, raw]) => [usual, fields[raw]])) : fields;
}

/** Zero or less is a cookie for the session. */
function timeOf(given: number | string | null | undefined): number | null {
  const number = Number(given ?? 0);
  if (Number.isNaN(number)) return /^session$/i.test(String(given)) ? null : Date.parse(String(given));
  return number > 0 ? Math.min(Math.round(number > MAX_SECONDS ? number : number * 1000), LATEST_EXPIRY) : null;
}

/** The jar has no partitions, so such a cookie would be sent where its browser would not send it. */
function isPartitionedElsewhere(key: unknown, domain: string): boolean {
  const site = URL.parse(String(typeof key === "string" ? key : (Object(key).topLevelSite ?? "")))?.hostname;
  return site !== undefined && domain !== site && !domain.endsWith(`.${site}`);
}
