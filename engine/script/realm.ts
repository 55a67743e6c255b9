import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { MODULE_HOOKS } from "../html/scripting/rewrite-imports.ts";
import { readAsset } from "./assets.ts";
import type { Binding } from "./bindings/interfaces.ts";
import { NATIVE_LOOKUP_ID } from "./natives.ts";
import type { Slot } from "./quickjs/heap.ts";
import { TAG_INT, TAG_OBJECT } from "./quickjs/layout.ts";
import type { Sandbox } from "./sandbox.ts";
import type { WrapperRecord } from "./wrappers.ts";

/** One global object with its own built-ins and interfaces: a QuickJS context. */
export class Realm {
  readonly sandbox: Sandbox;
  readonly context: number;
  /** Both are set once the realm has a scope. While the image is made it has none. */
  scope!: GlobalScope;
  global!: WrapperRecord;
  /** The address of the object that the prelude gave. */
  helpers = 0;
  /** Its context is gone. See `Sandbox.retire`. */
  isFreed = false;
  readonly compiledModules = new Set<string>();
  // Addresses of objects that `helpers` keeps alive.
  private readonly helperByName = new Map<string, number>();
  private readonly prototypes: number[] = [];

  constructor(sandbox: Sandbox, context: number) {
    this.sandbox = sandbox;
    this.context = context;
  }

  /** Defines the interfaces and the global's members. With `eagerly` false, each interface waits for its first use. */
  runPrelude(global: Binding, eagerly: boolean): void {
    const { sandbox } = this;
    const { machine, heap } = sandbox;
    const install = machine.get(this.evaluateAsset("prelude"), "install");
    const args = [sandbox.functionFor(NATIVE_LOOKUP_ID, "", 1, false), sandbox.toGuest(global.index), sandbox.toGuest(eagerly)];
    this.helpers = heap.payload(machine.call(install, heap.pushUndefined(), args));
    heap.retain(TAG_OBJECT, this.helpers);
    const declareHooks = `let ${MODULE_HOOKS}; (hooks) => { ${MODULE_HOOKS} = hooks; }`;
    machine.call(machine.evaluate(declareHooks, "lectern:prelude"), heap.pushUndefined(), [this.helper("moduleHooks")]);
  }

  evaluateAsset(name: string): Slot {
    const { machine } = this.sandbox;
    return machine.runCompiled(machine.readBytecode(readAsset(`guest/${name}.bytecode`)));
  }

  helper(name: string, ...args: Slot[]): Slot {
    const { machine, heap } = this.sandbox;
    let address = this.helperByName.get(name);
    if (address === undefined)
      this.helperByName.set(name, (address = heap.payload(machine.get(heap.push(TAG_OBJECT, this.helpers), name))));
    return machine.call(heap.push(TAG_OBJECT, address), heap.pushUndefined(), args);
  }

  prototypeOf({ index }: Binding): Slot {
    const { heap } = this.sandbox;
    return heap.push(TAG_OBJECT, (this.prototypes[index] ??= heap.payload(this.helper("prototypeOf", heap.pushOwned(TAG_INT, index)))));
  }
}
