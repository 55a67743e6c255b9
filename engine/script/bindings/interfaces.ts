// The table of interfaces. A page reaches host code through this table alone, never by a name that it chose.
import { HOST_CLASSES } from "../../generated/registry.ts";
import type { PlatformObject } from "../../webidl/platform-object.ts";
import { interfaceHeads, readInterface } from "./model-file.ts";
import type { InterfaceHead, InterfaceModel, MemberModel } from "./model.ts";

/** A host object or class, seen by member name. Only names from the model are used on one. */
export type Members = Record<string, unknown>;

export type HostClass = Members & { prototype: object; listedAttributes?: readonly string[] };

const BINDING = Symbol("binding");

export class Binding {
  readonly index: number;
  readonly head: InterfaceHead;
  readonly hostClass: HostClass;
  private parsed: InterfaceModel | undefined;
  private unforgeable: boolean | undefined;

  constructor(index: number) {
    this.index = index;
    this.head = interfaceHeads()[index];
    this.hostClass = HOST_CLASSES[index] as HostClass;
  }

  get parent(): Binding | undefined {
    return bindingNamed(this.head.parent ?? "");
  }

  get model(): InterfaceModel {
    if (this.parsed) return this.parsed;
    const model = readInterface(this.index);
    const listed = this.hostClass && Object.hasOwn(this.hostClass, "listedAttributes") ? this.hostClass.listedAttributes! : [];
    model.members.push(...listed.map((name): MemberModel => ({ kind: "listed", name, reacts: true })));
    return (this.parsed = model);
  }

  /** Whether an instance has members of its own, as an event has `isTrusted`. */
  get hasUnforgeables(): boolean {
    return (this.unforgeable ??= this.model.members.some((member) => member.isUnforgeable) || (this.parent?.hasUnforgeables ?? false));
  }

  includes(other: Binding): boolean {
    return (other.index - this.index) >>> 0 <= this.head.descendants;
  }
}

let table: { all: Binding[]; byName: Map<string, Binding> } | undefined;

/** Made on first use, when every host class has been defined. */
function bindingTable(): NonNullable<typeof table> {
  if (table) return table;
  const all = interfaceHeads().map((_, index) => new Binding(index));
  for (const binding of all) if (binding.hostClass) Object.defineProperty(binding.hostClass.prototype, BINDING, { value: binding });
  return (table = { all, byName: new Map(all.map((binding) => [binding.head.name, binding])) });
}

export function allBindings(): readonly Binding[] {
  return bindingTable().all;
}

export function bindingNamed(name: string): Binding | undefined {
  return bindingTable().byName.get(name);
}

export function bindingOf(object: PlatformObject): Binding {
  bindingTable();
  const binding = (object as { [BINDING]?: Binding })[BINDING];
  if (!binding) throw new TypeError("This object has no interface.");
  return binding;
}
