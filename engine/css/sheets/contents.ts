import { LRUCache } from "lru-cache";
import { charge } from "../../budget.ts";
import { detached } from "../../../base/strings.ts";
import { unquote } from "../syntax/escapes.ts";
import { splitComponents } from "../syntax/scan.ts";
import { parseRules, Rule } from "./rule.ts";

let lastId = 0;

/** A sheet's rules. Sheets with the same text share them, from page to page, until a script asks to see them. */
export class SheetContents {
  /** Changes with the rules, and is never the same for two sets of them. */
  id = ++lastId;
  readonly rules: Rule[];
  readonly isShared: boolean;

  constructor(rules: Rule[], isShared: boolean) {
    this.rules = rules;
    this.isShared = isShared;
  }

  ownCopy(): SheetContents {
    return new SheetContents(
      this.rules.map(({ keyword, prelude, body }) => new Rule(keyword, prelude, body)),
      false,
    );
  }

  changed(): void {
    this.id = ++lastId;
  }
}

const parsed = new LRUCache<string, SheetContents>({ max: 500, maxSize: 3_000_000, sizeCalculation: (_, text) => text.length + 1 });

export function contentsOf(text: string): SheetContents {
  let contents = parsed.get(text);
  if (!contents) {
    charge(text.length * 4);
    const own = detached(text);
    parsed.set(own, (contents = new SheetContents(parseRules(own), true)));
  }
  return contents;
}

export interface Import {
  href: string;
  /** Empty for an anonymous layer. */
  layer: string | null;
  supports: string | null;
  media: string;
}

// https://drafts.csswg.org/css-cascade/#at-import
export function parseImport(prelude: string): Import {
  const [address = "", ...rest] = splitComponents(prelude);
  const take = (pattern: RegExp): string | null => {
    const match = rest[0]?.match(pattern);
    if (match) rest.shift();
    return match ? (match[1] ?? "").trim() : null;
  };
  const href = unquote((address.match(/^url\(([^]*)\)$/i)?.[1] ?? address).trim());
  return { href, layer: take(/^layer(?:\((.*)\))?$/i), supports: take(/^supports(\(.*\))$/i), media: rest.join(" ") };
}

/** An `@import` counts only ahead of every rule with a block. */
export function leadingImports(rules: readonly Rule[]): Rule[] {
  const end = rules.findIndex((rule) => rule.body !== null);
  return rules.slice(0, end < 0 ? undefined : end).filter((rule) => rule.keyword === "import");
}
