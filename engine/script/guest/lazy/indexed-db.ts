// IndexedDB comes from a package, and lives in the realm's memory: it ends with the document.
import * as database from "fake-indexeddb";
import type { Dictionary } from "../intrinsics.ts";

export function install(): Dictionary {
  return { ...database };
}
