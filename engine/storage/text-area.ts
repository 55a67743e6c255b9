import { MB } from "../../base/units.ts";
import { charge } from "../budget.ts";
import { serializeOrigin } from "../html/origin.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { growthBy, recordUsage, usageOf } from "./usage.ts";

/** For one origin's keys and values together, in UTF-16 code units. */
const QUOTA = 20 * MB;

/** An origin's databases or caches, as the embedder keeps them. An opaque origin has none. */
export class TextArea {
  readonly entries: Map<string, string>;
  private readonly scope: GlobalScope;
  private readonly kind: "indexed" | "cache";

  constructor(scope: GlobalScope, kind: "indexed" | "cache") {
    if (serializeOrigin(scope.securityOrigin) === "null") throw new DOMException("This document has no storage.", "SecurityError");
    this.scope = scope;
    this.kind = kind;
    this.entries = scope.page.embedder.storage(kind, scope.securityOrigin);
  }

  keysFrom(prefix: string): string[] {
    return [...this.entries.keys()].filter((key) => key.startsWith(prefix));
  }

  /** Makes all of the changes or none. A null value is a removal. */
  write(changes: ReadonlyMap<string, string | null>): void {
    const { entries, scope } = this;
    const before = usageOf(entries);
    const after = [...changes].reduce((total, [key, value]) => total + growthBy(entries, key, value), before);
    if (after > QUOTA && after > before) throw new DOMException("The origin's storage is full.", "QuotaExceededError");
    charge(Math.max(0, after - before));
    recordUsage(entries, after);
    for (const [key, value] of changes) {
      if (value === (entries.get(key) ?? null)) continue;
      if (value === null) entries.delete(key);
      else entries.set(key, value);
      scope.page.embedder.storageChanged(this.kind, scope.securityOrigin, key, value);
    }
  }
}
