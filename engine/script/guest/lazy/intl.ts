// Intl, as thin objects over the host's. See script/intl-services.ts.
import { defineLazily, defineProperty, defineValue, isObject, type Callable, type Dictionary, type NativeLookup } from "../intrinsics.ts";

type Segment = { segment: string; index: number };

/** These can be called without `new`, and their first method is a getter that gives a bound function. */
const LEGACY_CLASSES = ["Collator", "DateTimeFormat", "NumberFormat"];
const LOCALE_METHOD = /^(?:maximize|minimize|toString|get[A-Z])/;
const OPTIONS =
  `localeMatcher usage collation numeric caseFirst sensitivity ignorePunctuation calendar numberingSystem hour12 hourCycle timeZone
  weekday era year month day dayPeriod hour minute second fractionalSecondDigits timeZoneName formatMatcher dateStyle timeStyle style type
  fallback languageDisplay currency currencyDisplay currencySign unit unitDisplay notation minimumIntegerDigits minimumFractionDigits
  maximumFractionDigits minimumSignificantDigits maximumSignificantDigits roundingIncrement roundingMode roundingPriority trailingZeroDisplay
  compactDisplay useGrouping signDisplay granularity language script region variants firstDayOfWeek`.split(/\s+/);

const tagOf = (value: unknown): string => String((value as Dictionary | undefined)?.[Symbol.toStringTag]);

// https://tc39.es/ecma402/#sec-canonicalizelocalelist
function localeList(locales: unknown): string[] {
  if (locales === undefined) return [];
  if (locales === null) throw new TypeError("Incorrect locale information provided");
  if (typeof locales === "string" || tagOf(locales) === "Intl.Locale") return [String(locales)];
  return (Array.prototype.filter.call(locales, () => true) as unknown[]).map((tag) => {
    if (typeof tag !== "string" && !isObject(tag)) throw new TypeError("Language ID should be string or object.");
    return String(tag);
  });
}

/** Each option is read once, however the object holds it, and becomes something that JSON can carry. */
function optionsOf(options: unknown): Dictionary | undefined {
  if (options === undefined) return undefined;
  if (options === null) throw new TypeError("The options are null.");
  const copy: Dictionary = {};
  for (const key of OPTIONS) {
    const value = (options as Dictionary)[key];
    if (value === undefined) continue;
    copy[key] = value === null || typeof value === "boolean" || Number.isFinite(value) ? value : `${value as string}`;
  }
  return copy;
}

const recipeOf = (name: string, locales: unknown, options: unknown): string =>
  JSON.stringify([name, localeList(locales), optionsOf(options)]);

/** A method's arguments as primitives. */
function primitives(name: string, args: unknown[]): unknown[] {
  if (name === "ListFormat") return [JSON.stringify([...((args[0] as unknown[] | undefined) ?? [])])];
  if (name === "DateTimeFormat")
    return (args.length ? args : [undefined]).slice(0, 2).map((time) => (time === undefined ? Date.now() : Number(time)));
  const isTextual = name === "Collator" || name === "Segmenter" || name === "DisplayNames";
  const toPrimitive = (each: unknown): unknown =>
    isTextual || typeof each === "bigint" ? String(each) : typeof each === "object" || typeof each === "function" ? Number(each) : each;
  return args.slice(0, 2).map((each, index) => (name === "RelativeTimeFormat" && index === 1 ? String(each) : toPrimitive(each)));
}

function segmentsOf(list: Segment[], input: string): object {
  const segments = list.map((each) => ({ ...each, input }));
  return {
    containing: (at = 0) => segments.find(({ index, segment }) => at >= index && at < index + segment.length),
    [Symbol.iterator]: () => segments.values(),
  };
}

export function install(native: NativeLookup): Dictionary {
  const call = native("intlCall");
  const compare = native("intlCompare");
  const callFunction = native("intlFunction");
  const formatDate = native("intlDate");
  const changeCase = native("intlCase");
  const recipes = new WeakMap<object, string>();
  const intl: Dictionary = {};

  function recipeFor(object: unknown): string {
    const recipe = recipes.get(object as object);
    if (!recipe) throw new TypeError("Incompatible receiver");
    return recipe;
  }

  function defineMember(prototype: object, name: string, member: string, isFirst: boolean): void {
    function run(object: unknown, args: unknown[]): unknown {
      if (name === "DateTimeFormat" && member === "format" && tagOf(args[0]).startsWith("Temporal.")) {
        const [, locales, options] = JSON.parse(recipeFor(object));
        return (args[0] as Date).toLocaleString(locales, options ?? undefined);
      }
      // `format` takes one argument, so that it can be given to `map`.
      const taken =
        member === "resolvedOptions" ? [] : LEGACY_CLASSES.includes(name) && !member.includes("Range") ? args.slice(0, 1) : args;
      const result = call(recipeFor(object), member, ...primitives(name, taken));
      if (member === "segment") return segmentsOf(result as Segment[], String(args[0]));
      return member === "maximize" || member === "minimize" ? new (intl.Locale as new (tag: unknown) => object)(result) : result;
    }
    function bound(this: object): Callable {
      const recipe = recipeFor(this);
      const comparePair = (a: unknown, b: unknown): unknown => compare(recipe, String(a), String(b));
      defineValue(this, member, name === "Collator" ? comparePair : (...args: unknown[]) => run(this, args));
      return (this as Dictionary)[member] as Callable;
    }
    function getter(this: object): unknown {
      return run(this, []);
    }
    if (name === "Locale" && !LOCALE_METHOD.test(member)) defineProperty(prototype, member, { get: getter, configurable: true });
    else if (isFirst && LEGACY_CLASSES.includes(name)) defineProperty(prototype, member, { get: bound, configurable: true });
    else {
      defineValue(prototype, member, function (this: object, ...args: unknown[]) {
        return run(this, args);
      });
    }
  }

  function defineClass(name: string, members: string[]): void {
    function IntlClass(this: object, locales?: unknown, options?: unknown): object {
      if (!new.target && !LEGACY_CLASSES.includes(name)) throw new TypeError(`Constructor Intl.${name} requires 'new'`);
      const object = new.target ? this : (Object.create(IntlClass.prototype) as object);
      recipes.set(object, recipeOf(name, locales, options));
      call(recipeFor(object), name === "Locale" ? "toString" : "resolvedOptions");
      return object;
    }
    defineValue(IntlClass, "name", name, false, false);
    defineValue(IntlClass.prototype, Symbol.toStringTag, `Intl.${name}`, false, false);
    if (name !== "Locale")
      defineValue(IntlClass, "supportedLocalesOf", (locales: unknown) => callFunction(name, JSON.stringify(localeList(locales))));
    members.forEach((member, index) => defineMember(IntlClass.prototype, name, member, index === 0));
    defineValue(intl, name, IntlClass);
  }

  for (const [name, members] of Object.entries(native<() => Record<string, string>>("intlMembers")())) {
    defineClass(name, [...members.split(/\s+/), ...(name === "Locale" ? [] : ["resolvedOptions"])]);
  }
  defineLazily(intl, "DurationFormat", () => (native("lazyModule")("duration-format") as Dictionary).DurationFormat);
  defineValue(intl, "getCanonicalLocales", (locales: unknown) => callFunction("getCanonicalLocales", JSON.stringify(localeList(locales))));
  defineValue(intl, "supportedValuesOf", (key: unknown) => callFunction("supportedValuesOf", JSON.stringify(String(key))));
  defineValue(intl, Symbol.toStringTag, "Intl", false, false);

  function formatNumber(this: number | bigint, locales: unknown, options: unknown): unknown {
    return call(recipeOf("NumberFormat", locales, options), "format", ...primitives("NumberFormat", [this]));
  }
  const plainCollator = recipeOf("Collator", undefined, undefined);
  const dateMethod = (method: string) =>
    function (this: Date, locales: unknown, options: unknown): unknown {
      return formatDate(method, this.getTime(), JSON.stringify([localeList(locales), optionsOf(options)]));
    };
  const caseMethod = (method: string, plain: (this: string) => string) =>
    function (this: string, locales: unknown): unknown {
      // Only Turkish, Azerbaijani and Lithuanian have rules of their own, and all are about these letters.
      const text = `${this}`;
      return /[IiJ\u00cc\u00cd\u0128\u012e\u0130]|\u0307/.test(text)
        ? changeCase(method, text, JSON.stringify(localeList(locales)))
        : plain.call(text);
    };
  return {
    Intl: intl,
    "String.toLocaleLowerCase": caseMethod("lower", String.prototype.toLowerCase),
    "String.toLocaleUpperCase": caseMethod("upper", String.prototype.toUpperCase),
    "Number.toLocaleString": formatNumber,
    "BigInt.toLocaleString": formatNumber,
    "Date.toLocaleString": dateMethod("toLocaleString"),
    "Date.toLocaleDateString": dateMethod("toLocaleDateString"),
    "Date.toLocaleTimeString": dateMethod("toLocaleTimeString"),
    "String.localeCompare"(this: string, other: unknown, locales: unknown, options: unknown): unknown {
      const recipe = locales === undefined && options === undefined ? plainCollator : recipeOf("Collator", locales, options);
      return compare(recipe, String(this), String(other));
    },
  };
}
