// The host functions that the code in guest/ may call. Page code is given none of them, but each is safe if it leaks.
import { allBindings } from "./bindings/interfaces.ts";
import { EXOTIC_NATIVES } from "./bindings/exotic.ts";
import type { Native } from "./bindings/members.ts";
import { MEMBER_BITS } from "./bindings/model.ts";
import { toNumber, toText } from "./bindings/primitives.ts";
import { argumentsOf, callerOf } from "./quickjs/frames.ts";
import { VALUE_BYTES } from "./quickjs/layout.ts";
import { SERVICES } from "./services.ts";

/** Their ids come after those of all interfaces. */
export const NATIVE_LOOKUP_ID = 4096 << MEMBER_BITS;
/** How many arguments each reads. Past those that were passed lies memory that is no value. */
const ARGUMENT_COUNTS: Readonly<Record<string, number>> = {
  interfaceHeads: 0,
  ownValue: 2,
  deleteOwn: 2,
  pairAt: 2,
  setOwn: 3,
  memberFunction: 4,
};
const LAZY_MODULE = /^[a-z-]+$/;

const REALM_NATIVES: Record<string, Native> = {
  /** (): the JSON of every `InterfaceHead`. */
  interfaceHeads: (sandbox) => sandbox.toGuest(JSON.stringify(allBindings().map(({ head }) => head))),

  /** (index): the JSON of an `InterfaceModel`. */
  interfaceModel: (sandbox, _receiver, _count, first) => sandbox.toGuest(JSON.stringify(allBindings()[toNumber(sandbox, first)].model)),

  /** (id, name, length, isConstructor) */
  memberFunction(sandbox, _receiver, _count, first) {
    const [id, length, isConstructor] = [0, 2, 3].map((index) => toNumber(sandbox, first + index * VALUE_BYTES));
    if (!(id >= 0 && id < NATIVE_LOOKUP_ID)) throw new TypeError("There is no such member.");
    return sandbox.functionFor(id, toText(sandbox, first + VALUE_BYTES), length, isConstructor === 1);
  },

  /** (value) */
  isPlatformObject: (sandbox, _receiver, _count, first) => sandbox.toGuest(sandbox.wrappers.at(first) !== undefined),

  /** (function) */
  callerOf: ({ heap }, _receiver, _count, first) => callerOf(heap, first),

  /** (function): an array, if it is running. */
  argumentsOf(sandbox, _receiver, _count, first) {
    const values = argumentsOf(sandbox.heap, first);
    return values ? sandbox.toGuest(values.map((value) => sandbox.toHost(value))) : 0;
  },

  /** (name): the exports of a module in guest/lazy. */
  lazyModule(sandbox, _receiver, _count, first) {
    const name = toText(sandbox, first);
    if (!LAZY_MODULE.test(name)) throw new TypeError("There is no such module.");
    return sandbox.realm.evaluateAsset(name);
  },
};

function fromService(service: (...args: never[]) => unknown): Native {
  return (sandbox, _receiver, count, first) => {
    const args: unknown[] = [];
    for (let index = 0; index < count; index++) args.push(sandbox.toHost(first + index * VALUE_BYTES));
    return sandbox.toGuest(service(...(args as never[])));
  };
}

let natives: [name: string, native: Native][] | undefined;

function allNatives(): [name: string, native: Native][] {
  return (natives ??= [
    ...Object.entries({ lookUp, ...REALM_NATIVES, ...EXOTIC_NATIVES }).map(([name, native]): [string, Native] => [
      name,
      counted(name, native),
    ]),
    ...Object.entries(SERVICES).map(([name, service]): [string, Native] => [name, fromService(service)]),
  ]);
}

function counted(name: string, native: Native): Native {
  const needed = ARGUMENT_COUNTS[name] ?? 1;
  return (sandbox, receiver, count, first) => {
    if (count < needed) throw new TypeError("Too few arguments.");
    return native(sandbox, receiver, count, first);
  };
}

/** (name): one of the others. */
const lookUp: Native = (sandbox, _receiver, _count, first) => {
  const name = toText(sandbox, first);
  const index = allNatives().findIndex(([each]) => each === name);
  if (index < 0) throw new TypeError(`There is no native function named ${name}.`);
  return sandbox.functionFor(NATIVE_LOOKUP_ID + index, "", 0, false);
};

export function nativeWithId(id: number): Native {
  return allNatives()[id - NATIVE_LOOKUP_ID][1];
}
