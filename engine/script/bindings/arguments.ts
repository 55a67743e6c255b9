// https://webidl.spec.whatwg.org/#js-overloads
import type { Slot } from "../quickjs/heap.ts";
import { TAG_UNDEFINED, VALUE_BYTES } from "../quickjs/layout.ts";
import type { Sandbox } from "../sandbox.ts";
import { EXACT, fitnessFor } from "./fitness.ts";
import { argumentConverter } from "./from-guest.ts";
import type { ArgumentModel } from "./model.ts";

export type ArgumentsConverter = (sandbox: Sandbox, count: number, first: Slot) => unknown[];

function requiredCount(parameters: ArgumentModel[]): number {
  return parameters.filter(({ optional, variadic }) => !optional && !variadic).length;
}

export function argumentsConverter(name: string, overloads: ArgumentModel[][]): ArgumentsConverter {
  const converters = overloads.map((parameters) => listConverter(name, parameters));
  if (converters.length === 1) return converters[0];

  const longest = Math.max(...overloads.map((parameters) => parameters.length));
  const fits = overloads.map((parameters) => parameters.map(({ type }) => fitnessFor(type)));
  return (sandbox, count, first) => {
    const used = Math.min(count, longest);
    let candidates = [...overloads.keys()].filter((each) => requiredCount(overloads[each]) <= used && used <= overloads[each].length);
    for (let index = 0; index < used && candidates.length > 1; index++) {
      const slot = first + index * VALUE_BYTES;
      const isMissing = sandbox.heap.tag(slot) === TAG_UNDEFINED;
      const scores = candidates.map((each) => (isMissing && overloads[each][index].optional ? EXACT : fits[each][index](sandbox, slot)));
      candidates = candidates.filter((_, position) => scores[position] === Math.max(...scores));
    }
    if (candidates.length === 0) throw new TypeError(`Failed to execute '${name}': no form of it takes ${count} arguments.`);
    return converters[candidates[0]](sandbox, count, first);
  };
}

function listConverter(name: string, parameters: ArgumentModel[]): ArgumentsConverter {
  const required = requiredCount(parameters);
  const converters = parameters.map(argumentConverter);
  const rest = parameters.at(-1)?.variadic ? converters.pop() : undefined;
  return (sandbox, count, first) => {
    if (count < required) throw new TypeError(`Failed to execute '${name}': ${required} arguments required, but only ${count} present.`);
    const values: unknown[] = [];
    let index = 0;
    for (; index < converters.length; index++) {
      values.push(converters[index](sandbox, index < count ? first + index * VALUE_BYTES : sandbox.heap.pushUndefined()));
    }
    for (const { top } = sandbox.heap; rest && index < count; index++) {
      values.push(rest(sandbox, first + index * VALUE_BYTES));
      sandbox.machine.unwind(top);
    }
    return values;
  };
}
