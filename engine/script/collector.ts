// Frees wrappers, and the listeners that hang on them, once neither heap can reach them.
//
// Neither garbage collector sees the other's edges, so a removed element and its listener keep each other alive. Here
// the host finds the wrapped objects that the page's own state no longer reaches, and groups those that reach one
// another. Each group is tied together in the guest, the host lets go, and QuickJS's collector decides.
import { Handle } from "./handle.ts";
import type { Slot } from "./quickjs/heap.ts";
import { TAG_OBJECT } from "./quickjs/layout.ts";
import type { Sandbox } from "./sandbox.ts";
import type { WrapperRecord } from "./wrappers.ts";

const LEAST_NEW_WRAPPERS = 10_000;
const REALMS_BETWEEN_COLLECTIONS = 8;
/** These lead out of the page's own state. */
const NOT_FOLLOWED = new Set(["wrapper", "agent", "agents", "embedder", "embedderData"]);

class Group {
  records: WrapperRecord[] = [];
  handles: Handle[] = [];
  mergedInto: Group | null = null;

  get leader(): Group {
    let group: Group = this;
    while (group.mergedInto) group = group.mergedInto;
    return group;
  }

  absorb(other: Group): void {
    if (other === this) return;
    other.mergedInto = this;
    for (const record of other.records.splice(0)) this.records.push(record);
    for (const handle of other.handles.splice(0)) this.handles.push(handle);
  }
}

export class Collector {
  private readonly sandbox: Sandbox;
  private dueAt = LEAST_NEW_WRAPPERS;

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
  }

  get isDue(): boolean {
    return this.sandbox.wrappers.byAddress.size >= this.dueAt;
  }

  /** The guest is using more memory, and a few large dead objects may be why. */
  hasten(): void {
    this.dueAt -= LEAST_NEW_WRAPPERS / 4;
  }

  /** A realm takes as much memory as some thousands of wrappers. */
  realmRetired(): void {
    this.dueAt -= LEAST_NEW_WRAPPERS / REALMS_BETWEEN_COLLECTIONS;
  }

  /** Call with no script on the stack and no task queued, since what a task's closure holds cannot be seen. */
  collect(page: object): void {
    const { byAddress } = this.sandbox.wrappers;
    const records = [...new Set(byAddress.values())];
    // A wrapper is spared its first collection, which outlasts a load or a timer that is about to fire at it.
    const young = records.filter((record) => record.age++ === 0);
    const busy = records.filter(({ object }) => (object as { hasPendingActivity?: boolean }).hasPendingActivity);
    const reached = new Set<object>();
    walk([page, ...[...young, ...busy].map(({ object }) => object)], (object) => reached.size < reached.add(object).size);

    const groups = this.groupsAmong(records, reached);
    if (groups.length) this.sandbox.enter(this.sandbox.firstRealm, () => this.sweep(groups));
    this.dueAt = byAddress.size + Math.max(LEAST_NEW_WRAPPERS, byAddress.size - young.length);
  }

  private groupsAmong(records: WrapperRecord[], reached: Set<object>): Group[] {
    const groupOf = new Map<object, Group>();
    const groups: Group[] = [];
    for (const { object: start } of records) {
      if (reached.has(start) || groupOf.has(start)) continue;
      const own = new Group();
      groups.push(own);
      walk([start], (object) => {
        if (reached.has(object)) return false;
        const met = groupOf.get(object);
        if (met) met.leader.absorb(own.leader);
        else this.addTo(own.leader, object);
        groupOf.set(object, own);
        return !met;
      });
    }
    return groups.filter((group) => !group.mergedInto);
  }

  private addTo(group: Group, object: object): void {
    const record = (object as { wrapper?: WrapperRecord | null }).wrapper;
    if (record?.table === this.sandbox.wrappers) group.records.push(record);
    if (object instanceof Handle && object.isHeldIn(this.sandbox)) group.handles.push(object);
  }

  private sweep(groups: Group[]): void {
    const { sandbox } = this;
    const { heap, machine } = sandbox;
    const { top } = heap;
    const members = this.listOf(groups, ({ records, handles }) => {
      const lists = [records.map(({ object }) => object), handles];
      return this.listOf(lists, (list) => this.listOf<unknown>(list, (each) => sandbox.toGuest(each)));
    });
    const ties = sandbox.hold(sandbox.helper("tieGroups", members));
    machine.unwind(top);

    for (const group of groups) forEachReference(group, (tag, payload) => heap.release(tag, payload));
    machine.collectCycles();
    const survived = sandbox.heap.readString(sandbox.helper("findSurvivors", sandbox.toGuest(ties)));
    for (const [index, group] of groups.entries()) {
      if (survived[index] === "1") forEachReference(group, (tag, payload) => heap.retain(tag, payload));
      else {
        for (const record of group.records) sandbox.wrappers.forget(record);
        for (const { reference } of group.handles) reference.isHeld = false;
      }
    }
    sandbox.helper("untieGroups", sandbox.toGuest(ties));
  }

  /** Items are defined, not assigned: if a setter of the page's swallowed one, it would be freed while the host still knew it. */
  private listOf<T>(items: T[], toGuest: (item: T) => Slot): Slot {
    const { heap, machine } = this.sandbox;
    const list = machine.values.newArray();
    const { top } = heap;
    for (const [index, item] of items.entries()) {
      machine.values.define(list, heap.pushNumber(index), toGuest(item));
      machine.unwind(top);
    }
    return list;
  }
}

function forEachReference({ records, handles }: Group, visit: (tag: number, payload: number) => void): void {
  for (const { address } of records) visit(TAG_OBJECT, address);
  for (const { reference } of handles) visit(reference.tag, reference.payload);
}

/** Follows fields, items and entries from `pending`, going into each object for which `enters` gives true. */
function walk(pending: object[], enters: (object: object) => boolean): void {
  const meet = (value: unknown): unknown => typeof value === "object" && value !== null && pending.push(value);
  for (let object = pending.pop(); object; object = pending.pop()) {
    if (ArrayBuffer.isView(object) || !enters(object) || object instanceof Handle) continue;
    if (object instanceof Map) for (const entry of object) entry.forEach(meet);
    else if (Array.isArray(object) || object instanceof Set) for (const item of object) meet(item);
    else for (const key in object) if (!NOT_FOLLOWED.has(key)) meet((object as Record<string, unknown>)[key]);
  }
}
