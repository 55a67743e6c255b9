// https://webidl.spec.whatwg.org/#js-iterable
import type { InterfaceModel } from "../bindings/model.ts";
import { apply, create, defineValue, getPrototypeOf, iterator, toStringTag, type Callable, type NativeLookup } from "./intrinsics.ts";

type Pair = [key: unknown, value: unknown];

const { entries, keys, values, forEach } = Array.prototype;
const IteratorPrototype = getPrototypeOf(getPrototypeOf([][iterator]())!);

export function defineIteration(native: NativeLookup, prototype: object, name: string, { iteration, exotic }: InterfaceModel): void {
  if (exotic?.indexed) defineValue(prototype, iterator, values);
  if (!iteration) return;
  const methods: Record<string, unknown> =
    iteration === "values" ? { entries, keys, values, forEach } : pairMethods(native("pairAt"), name);
  for (const key in methods) defineValue(prototype, key, methods[key], true);
  defineValue(prototype, iterator, iteration === "values" || iteration === "setlike" ? methods.values : methods.entries);
}

function pairMethods(pairAt: (object: unknown, index: number) => Pair | undefined, name: string): Record<string, unknown> {
  class PairIterator {
    #index = 0;
    readonly #target: unknown;
    readonly #pick: (pair: Pair) => unknown;

    constructor(target: unknown, pick: (pair: Pair) => unknown) {
      pairAt(target, -1);
      this.#target = target;
      this.#pick = pick;
    }

    next(): IteratorResult<unknown> {
      const pair = pairAt(this.#target, this.#index);
      if (!pair) return { value: undefined, done: true };
      this.#index++;
      return { value: this.#pick(pair), done: false };
    }
  }
  Object.setPrototypeOf(
    PairIterator.prototype,
    create(IteratorPrototype, { [toStringTag]: { value: `${name} Iterator`, configurable: true } }),
  );

  return {
    entries(): unknown {
      return new PairIterator(this, (pair) => pair);
    },
    keys(): unknown {
      return new PairIterator(this, (pair) => pair[0]);
    },
    values(): unknown {
      return new PairIterator(this, (pair) => pair[1]);
    },
    forEach(callback: Callable, thisArgument: unknown = undefined): void {
      if (typeof callback !== "function") throw new TypeError("The callback is not a function.");
      for (let index = 0, pair = pairAt(this, 0); pair; pair = pairAt(this, ++index))
        apply(callback, thisArgument, [pair[1], pair[0], this]);
    },
  };
}
