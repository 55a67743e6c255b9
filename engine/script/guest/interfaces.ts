// Builds interface objects and prototypes from the generated model.
// https://webidl.spec.whatwg.org/#js-interfaces
import {
  functionId,
  ILLEGAL_CONSTRUCTOR_ID,
  type Exposure,
  type InterfaceHead,
  type InterfaceModel,
  type MemberModel,
} from "../bindings/model.ts";
import {
  apply,
  create,
  defineLazily,
  defineProperty,
  defineValue,
  global,
  parse,
  setPrototypeOf,
  toStringTag,
  unscopables,
} from "./intrinsics.ts";
import type { Callable, Dictionary, NativeLookup } from "./intrinsics.ts";
import { defineIteration } from "./iteration.ts";

interface Built {
  object: object;
  prototype: object;
  exotic: InterfaceModel["exotic"];
  /** The members that each instance has as its own, inherited ones included. */
  unforgeables: [name: string, descriptor: PropertyDescriptor][];
}

const { prototype: ObjectPrototype } = Object;
const { prototype: ErrorPrototype } = Error;
const { min } = Math;
const ProxyConstructor = Proxy;

export class Interfaces {
  private readonly native: NativeLookup;
  private readonly heads: InterfaceHead[];
  private readonly built: Built[] = [];
  private readonly indexByName: Record<string, number> = create(null);
  private readonly modelJson: (index: number) => string;
  private readonly memberFunction: (id: number, name: string, length: number, isConstructor: boolean) => Callable;
  private readonly globalIndex: number;
  private readonly exposure: Exposure;
  /** Stands between `Window.prototype` and `EventTarget.prototype`, and holds the named elements. */
  readonly namedProperties: object = create(null);

  constructor(native: NativeLookup, globalIndex: number) {
    this.native = native;
    this.heads = parse(native<() => string>("interfaceHeads")());
    this.modelJson = native("interfaceModel");
    const make = native<typeof this.memberFunction>("memberFunction");
    this.memberFunction = (id, name, length, isConstructor) => {
      const made = make(id, name, length, isConstructor);
      // QuickJS gives every host function a length of 0.
      if (length) defineValue(made, "length", length, false, false);
      return made;
    };
    this.globalIndex = globalIndex;
    this.exposure = this.heads[globalIndex].name === "Window" ? "window" : "worker";
    this.heads.forEach(({ name }, index) => (this.indexByName[name] = index));
  }

  get isWindow(): boolean {
    return this.exposure === "window";
  }

  defineGlobals(eagerly: boolean): void {
    this.heads.forEach(({ name, kind, exposed, aliases = [] }, index) => {
      if (kind === "hidden" || !this.isExposed(exposed)) return;
      for (const each of [name, ...(this.isWindow ? aliases : [])]) {
        if (eagerly) defineValue(global, each, this.get(index).object);
        else defineLazily(global, each, () => this.get(index).object);
      }
    });
    // These three are defined with the interfaces that they make.
    for (const name of eagerly || !this.isWindow ? [] : ["Image", "Audio", "Option"]) {
      defineLazily(global, name, () => (this.get(this.indexByName[`HTML${name}Element`]), global[name]));
    }
    const { prototype, unforgeables } = this.get(this.globalIndex);
    setPrototypeOf(global, prototype);
    for (const [name, descriptor] of unforgeables) defineProperty(global, name, descriptor);
  }

  get(index: number): Built {
    return (this.built[index] ??= this.build(index));
  }

  private isExposed(exposed: Exposure | undefined): boolean {
    return exposed === undefined || exposed === this.exposure;
  }

  private build(index: number): Built {
    const { name, kind, parent: parentName } = this.heads[index];
    const model: InterfaceModel = parse(this.modelJson(index));
    const parent = parentName === null ? undefined : this.get(this.indexByName[parentName]);
    const prototype = create(this.inheritedPrototype(name, parent)) as Dictionary;
    const object = kind === "namespace" ? {} : this.interfaceObject(index, model, prototype, parent);
    const built: Built = { object, prototype, exotic: model.exotic, unforgeables: parent ? parent.unforgeables.slice() : [] };
    defineValue(kind === "namespace" ? object : prototype, toStringTag, name, false, false);
    for (const key in model.constants)
      for (const holder of [object, prototype]) defineValue(holder, key, model.constants[key], true, false, false);

    const hidden: Dictionary = create(null);
    const holder = model.isGlobal && index === this.globalIndex ? global : prototype;
    for (let position = 0; position < model.members.length; position++) {
      const member = model.members[position];
      const descriptor = this.isExposed(member.exposed) && this.describe(functionId(index, position), member, prototype);
      if (!descriptor) continue;
      if (member.isUnscopable) hidden[member.name] = true;
      if (member.isUnforgeable) built.unforgeables[built.unforgeables.length] = [member.name, descriptor];
      else defineProperty(member.isStatic ? object : holder, member.name, descriptor);
    }
    for (const _ in hidden) defineValue(prototype, unscopables, hidden, false, false);
    defineIteration(this.native, prototype, name, model);
    return built;
  }

  private inheritedPrototype(name: string, parent: Built | undefined): object {
    if (name !== "Window") return parent?.prototype ?? (name === "DOMException" ? ErrorPrototype : ObjectPrototype);
    setPrototypeOf(this.namedProperties, parent!.prototype);
    defineValue(this.namedProperties, toStringTag, "WindowProperties", false, false);
    return this.namedProperties;
  }

  private interfaceObject(index: number, { members }: InterfaceModel, prototype: object, parent: Built | undefined): object {
    const { name, kind } = this.heads[index];
    const isConstructible = members[0]?.name === "constructor";
    const object = isConstructible
      ? this.memberFunction(functionId(index, 0), name, lengthOf(members[0]), true)
      : this.memberFunction(ILLEGAL_CONSTRUCTOR_ID, name, 0, true);
    if (parent) setPrototypeOf(object, parent.object);
    defineValue(object, "prototype", prototype, false, false, false);
    if (kind === "interface") defineValue(prototype, "constructor", object);
    return object;
  }

  /** Undefined for a member that is no property of the interface. */
  private describe(id: number, member: MemberModel, prototype: object): PropertyDescriptor | undefined {
    const { kind, name } = member;
    const flags = { __proto__: null, enumerable: true, configurable: !member.isUnforgeable };
    if (kind === "constructor" || kind === "html-constructor") return undefined;
    if (kind === "factory") {
      const factory = this.memberFunction(id, name, lengthOf(member), true);
      defineValue(factory, "prototype", prototype, false, false, false);
      return void defineValue(global, name, factory);
    }
    if (kind !== "attribute" && kind !== "handler" && kind !== "listed" && kind !== "collection-size") {
      return { ...flags, value: this.memberFunction(id, name, lengthOf(member), false), writable: !member.isUnforgeable };
    }
    const isSettable = kind === "handler" || kind === "listed" || member.type || member.forwardsTo || member.isReplaceable;
    const set = isSettable ? this.memberFunction(id + 1, `set ${name}`, 1, false) : undefined;
    const get = this.memberFunction(id, `get ${name}`, 0, false);
    return { ...flags, get: member.isObservable ? observableGetter(get, set!) : get, set };
  }
}

/** https://webidl.spec.whatwg.org/#js-observable-array. The page gets a copy, and each change to it sets the attribute. */
function observableGetter(get: Callable, set: Callable): Callable {
  return function (this: unknown) {
    const write = (list: unknown[], key: string | symbol, value: unknown): boolean => {
      list[key as unknown as number] = value;
      // In the middle of a `splice` the list may have holes.
      apply(set, this, [list.filter(() => true)]);
      return true;
    };
    return new ProxyConstructor(apply(get, this, []) as unknown[], { set: write });
  };
}

function lengthOf({ overloads }: MemberModel): number {
  let shortest = overloads ? Infinity : 0;
  for (const parameters of overloads ?? []) shortest = min(shortest, parameters.filter((each) => !each.optional && !each.variadic).length);
  return shortest;
}
