// The guest's part in a collection. See script/collector.ts. It calls nothing that a page can have replaced.
import { setPrototypeOf, uncurry } from "./intrinsics.ts";

type Group = [wrappers: object[], held: unknown[]];
/** A weak reference to each group, and after the collection each group that is left. */
type Ties = (WeakRef<Group> | Group | undefined)[];

const NativeWeakRef = WeakRef;
const deref = uncurry<Group | undefined>(WeakRef.prototype.deref);

class Given {
  constructor(object: object) {
    return object;
  }
}

/** Adds a private field to any object, even a frozen one or a proxy. */
class Member extends Given {
  // oxlint-disable-next-line no-unused-private-class-members -- the collector is its reader
  #group: Group | null = null;

  static setGroup(object: object, group: Group | null): void {
    if (!(#group in object)) void new Member(object);
    (object as Member).#group = group;
  }
}

function setGroups(wrappers: object[], group: Group | null): void {
  for (let index = 0; index < wrappers.length; index++) Member.setGroup(wrappers[index], group);
}

export function tieGroups(groups: Group[]): Ties {
  const ties: Ties = [];
  setPrototypeOf(ties, null);
  for (let index = 0; index < groups.length; index++) {
    setGroups(groups[index][0], groups[index]);
    ties[index] = new NativeWeakRef(groups[index]);
  }
  return ties;
}

/** A digit for each group: 1 if it is still there. */
export function findSurvivors(ties: Ties): string {
  let survived = "";
  for (let index = 0; index < ties.length; index++) {
    ties[index] = deref(ties[index]);
    survived += ties[index] ? "1" : "0";
  }
  return survived;
}

export function untieGroups(ties: Ties): void {
  for (let index = 0; index < ties.length; index++) if (ties[index]) setGroups((ties[index] as Group)[0], null);
  ties.length = 0;
}
