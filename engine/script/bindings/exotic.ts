// What the proxies in guest/exotic.ts ask of their host objects. Each checks that the object has the feature.
import { withReactions } from "../../dom/custom-elements/reactions.ts";
import type { Slot } from "../quickjs/heap.ts";
import { VALUE_BYTES } from "../quickjs/layout.ts";
import type { Sandbox } from "../sandbox.ts";
import { converterFor } from "./from-guest.ts";
import type { Native } from "./members.ts";
import type { ExoticModel } from "./model.ts";
import { toNumber, toText } from "./primitives.ts";

interface Exotic {
  length: number;
  item(index: number): unknown;
  setIndexed(index: number, value: unknown): void;
  supportedNames(): string[];
  getNamed(name: string): unknown;
  setNamed(name: string, value: unknown): void;
  deleteNamed(name: string): void;
  pairs(): unknown[][];
  backing: Map<unknown, unknown> | Set<unknown>;
}

function unwrap(sandbox: Sandbox, slot: Slot): [object: Exotic, exotic: ExoticModel] {
  const wrapper = sandbox.wrappers.at(slot);
  if (!wrapper) throw new TypeError("Illegal invocation");
  return [wrapper.object as unknown as Exotic, wrapper.binding.model.exotic ?? {}];
}

/** -1 unless the key is an array index. */
function indexIn(key: string): number {
  const first = key.charCodeAt(0);
  return first >= 48 && first <= 57 && String(Number(key) >>> 0) === key && key !== "4294967295" ? Number(key) : -1;
}

export const EXOTIC_NATIVES: Record<string, Native> = {
  /** (object, key): the indexed or named property, or undefined. */
  ownValue(sandbox, _receiver, _count, first) {
    const [object, { indexed, named }] = unwrap(sandbox, first);
    const key = toText(sandbox, first + VALUE_BYTES);
    const index = indexed ? indexIn(key) : -1;
    if (index >= 0) return index < object.length ? sandbox.toGuest(object.item(index)) : 0;
    return named ? sandbox.toGuest(object.getNamed(key)) : 0;
  },

  /** (object): the indices, and then the names. */
  ownKeys(sandbox, _receiver, _count, first) {
    const [object, { indexed, named }] = unwrap(sandbox, first);
    const indices = indexed ? Array.from({ length: object.length }, (_, index) => String(index)) : [];
    return sandbox.toGuest([...indices, ...(named ? object.supportedNames().filter((name) => !indexed || indexIn(name) < 0) : [])]);
  },

  /** (object, key, value) */
  setOwn(sandbox, _receiver, _count, first) {
    const [object, { indexed, indexedValue, namedValue }] = unwrap(sandbox, first);
    const key = toText(sandbox, first + VALUE_BYTES);
    const index = indexed ? indexIn(key) : -1;
    const type = index >= 0 ? indexedValue : namedValue;
    if (!type) return 0;
    const value = converterFor(type)(sandbox, first + 2 * VALUE_BYTES);
    withReactions(() => (index >= 0 ? object.setIndexed(index, value) : object.setNamed(key, value)));
    return 0;
  },

  /** (object, name) */
  deleteOwn(sandbox, _receiver, _count, first) {
    const [object, { deletes }] = unwrap(sandbox, first);
    if (deletes) withReactions(() => object.deleteNamed(toText(sandbox, first + VALUE_BYTES)));
    return 0;
  },

  /** (object, index): an iterable's pair, or undefined past its end. */
  pairAt(sandbox, _receiver, _count, first) {
    const [object] = unwrap(sandbox, first);
    const pairs = object.backing ? [...object.backing.entries()] : (object.pairs?.() ?? []);
    return sandbox.toGuest(pairs[toNumber(sandbox, first + VALUE_BYTES)]);
  },
};
