// The host's Intl, for guest/lazy/intl.ts. Arguments and results cross as JSON.
import { LRUCache } from "lru-cache";
import { currentScope } from "../webidl/current.ts";

type IntlObject = Record<string, unknown>;

/** By class: the methods and getters that a page may use. */
const MEMBERS: Readonly<Record<string, string>> = {
  Collator: "compare",
  DateTimeFormat: "format formatToParts formatRange formatRangeToParts",
  DisplayNames: "of",
  ListFormat: "format formatToParts",
  NumberFormat: "format formatToParts formatRange formatRangeToParts",
  PluralRules: "select selectRange",
  RelativeTimeFormat: "format formatToParts",
  Segmenter: "segment",
  Locale: `maximize minimize toString baseName calendar caseFirst collation hourCycle language numberingSystem numeric region script
    calendars collations hourCycles numberingSystems textInfo timeZones weekInfo
    getCalendars getCollations getHourCycles getNumberingSystems getTextInfo getTimeZones getWeekInfo`,
};
const ALLOWED = new Set(["resolvedOptions", ...Object.values(MEMBERS).join(" ").split(/\s+/)]);
const FUNCTIONS = ["getCanonicalLocales", "supportedValuesOf"];
const DATE_METHODS = ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"];

/** It outlives the page, so a long recipe is not kept. */
const instances = new LRUCache<string, IntlObject>({ max: 200, maxEntrySize: 2000, sizeCalculation: (_, recipe) => recipe.length });

function classNamed(name: string): (new (...args: unknown[]) => IntlObject) & Pick<typeof Intl.Collator, "supportedLocalesOf"> {
  if (!Object.hasOwn(MEMBERS, name)) throw new TypeError(`Intl has no ${name}.`);
  return (Intl as unknown as IntlObject)[name] as never;
}

/** The page's own locale and time zone stand in for those that a script leaves out, whatever the machine's are. */
function withDefaults(locales: string[], options: object | null): [string[], object] {
  const { locale, timeZone } = currentScope().page.embedder;
  return [[...locales, locale], { timeZone, ...options }];
}

/** `recipe` is the JSON of a class's name, its locales and its options. */
function instanceFor(recipe: string): IntlObject {
  const { locale, timeZone } = currentScope().page.embedder;
  const key = `${locale} ${timeZone} ${recipe}`;
  const cached = instances.get(key);
  if (cached) return cached;
  const [name, locales, options] = JSON.parse(recipe) as [string, string[], object | null];
  const made = new (classNamed(name))(...(name === "Locale" ? [locales[0], options ?? undefined] : withDefaults(locales, options)));
  instances.set(key, made);
  return made;
}

/** A locale's `weekInfo` and its like became `getWeekInfo()`. Node has one form or the other, and pages use both. */
function memberOf(instance: IntlObject, member: string): unknown {
  if (member in instance) return instance[member];
  return instance[member.startsWith("get") ? member[3].toLowerCase() + member.slice(4) : `get${member[0].toUpperCase()}${member.slice(1)}`];
}

function plain(result: unknown): unknown {
  if (result instanceof Intl.Locale) return result.toString();
  if (typeof result !== "object" || !result) return result;
  if (Symbol.iterator in result) return Array.from(result as Iterable<unknown>, plain);
  return Object.fromEntries(Object.entries(result).filter(([key]) => key !== "input"));
}

export const INTL_SERVICES = {
  intlMembers: (): object => MEMBERS,

  intlCall(recipe: unknown, member: unknown, ...args: unknown[]): unknown {
    const instance = instanceFor(String(recipe));
    if (!ALLOWED.has(member as string) || args.some((each) => typeof each === "object")) throw new TypeError("This is not a use of Intl.");
    const value = memberOf(instance, member as string);
    const given = instance instanceof Intl.ListFormat && args.length ? [JSON.parse(String(args[0]))] : args;
    return plain(typeof value === "function" ? Reflect.apply(value, instance, given) : value);
  },

  /** A sort calls this for every pair. */
  intlCompare: (recipe: unknown, a: unknown, b: unknown): number =>
    (instanceFor(String(recipe)) as unknown as Intl.Collator).compare(String(a), String(b)),

  intlFunction(name: unknown, json: unknown): unknown {
    const argument = JSON.parse(String(json)) as never;
    if (!FUNCTIONS.includes(name as string)) return classNamed(String(name)).supportedLocalesOf(argument);
    return Intl[name as "getCanonicalLocales"](argument);
  },

  intlCase(to: unknown, text: unknown, json: unknown): string {
    const [locales] = withDefaults(JSON.parse(String(json)) as string[], null);
    return to === "upper" ? String(text).toLocaleUpperCase(locales) : String(text).toLocaleLowerCase(locales);
  },

  intlDate(method: unknown, time: unknown, json: unknown): string {
    const [locales, options] = JSON.parse(String(json)) as [string[], Intl.DateTimeFormatOptions | null];
    if (!DATE_METHODS.includes(method as string)) throw new TypeError("This is not a use of Intl.");
    return new Date(Number(time))[method as "toLocaleString"](...withDefaults(locales, options));
  },
};
