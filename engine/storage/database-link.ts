// The host's part in IndexedDB. Each realm works on a copy of a database, in script/guest/indexed-db/. Realms take turns: one
// that gets its turn is told what has changed, and writes back what it commits.
//
// An entry's key is lines: the JSON of a database's name, then for a store its id, then for a record its key.
import { deserialize, serialize } from "../html/messaging/structured-clone.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { currentScope } from "../webidl/current.ts";
import type { GuestValue } from "../webidl/guest-value.ts";
import { fromStoredText, toStoredText } from "./stored-values.ts";
import { TextArea } from "./text-area.ts";

interface Turn {
  link: DatabaseLink;
  begin(): void;
}

/** What the realms of one origin share. */
interface Shared {
  links: Set<DatabaseLink>;
  /** By database. The first is under way. */
  turns: Map<string, Turn[]>;
}

const sharedByArea = new WeakMap<object, Shared>();

const databaseOf = (key: string): string => key.split("\n", 1)[0];

class DatabaseLink {
  private readonly scope: GlobalScope;
  private readonly area: TextArea;
  private readonly shared: Shared;
  /** For each database that the realm has a copy of, the keys that other realms have changed since. */
  private readonly stale = new Map<string, Set<string>>();

  constructor(scope: GlobalScope) {
    this.scope = scope;
    this.area = new TextArea(scope, "indexed");
    this.shared = sharedByArea.get(this.area.entries) ?? { links: new Set(), turns: new Map() };
    sharedByArea.set(this.area.entries, this.shared);
    this.shared.links.add(this);
    scope.onEnd(() => {
      this.shared.links.delete(this);
      for (const database of [...this.shared.turns.keys()]) this.endTurn(database);
    });
  }

  /** The databases' own entries, as pairs. */
  list(): string[][] {
    return [...this.area.entries].filter(([key]) => !key.includes("\n"));
  }

  /** `begin` is given whether the copy must be made afresh, and the changes as keys and values by turns. Undefined is a removal. */
  awaitTurn(database: string, begin: GuestValue): void {
    if (!this.scope.isActive) return;
    const turns = this.shared.turns.get(database) ?? [];
    this.shared.turns.set(database, turns);
    if (turns.push({ link: this, begin: () => void this.catchUp(database, begin) }) === 1) turns[0].begin();
  }

  endTurn(database: string): void {
    const turns = this.shared.turns.get(database) ?? [];
    const others = turns.filter(({ link }) => link !== this);
    if (others.length) this.shared.turns.set(database, others);
    else this.shared.turns.delete(database);
    if (turns[0]?.link === this) others[0]?.begin();
  }

  /** `changes` are keys and values by turns. A record's value is cloned, and any other is text. All under `dropped` goes first. */
  commit(changes: unknown[], dropped: string[]): void {
    const texts = new Map<string, string | null>(
      dropped.flatMap((key) => [key, ...this.area.keysFrom(`${key}\n`)]).map((key) => [key, null]),
    );
    for (let at = 0; at < changes.length; at += 2) {
      const [key, value] = [String(changes[at]), changes[at + 1]];
      texts.set(key, value === undefined ? null : typeof value === "string" ? value : toStoredText(serialize(this.scope, value)));
    }
    this.area.write(texts);
    for (const link of this.shared.links) if (link !== this) for (const key of texts.keys()) link.stale.get(databaseOf(key))?.add(key);
  }

  private async catchUp(database: string, begin: GuestValue): Promise<void> {
    const { scope, area } = this;
    const stale = this.stale.get(database);
    const isAfresh = !stale || stale.has(database);
    const keys = isAfresh ? [database, ...area.keysFrom(`${database}\n`)] : [...stale];
    this.stale.set(database, new Set());
    const { cause } = scope.page.loop;
    const hold = scope.page.loop.hold();
    const read = (key: string, text = area.entries.get(key)) => (text && key.split("\n", 3).length === 3 ? fromStoredText(text) : text);
    // A record that cannot be read any more counts as gone.
    const values = (await Promise.allSettled(keys.map((key) => read(key)))).map((each) =>
      each.status === "fulfilled" ? each.value : undefined,
    );
    hold.release();
    scope.queueTask(() => {
      const changes = values.flatMap((value, at) => [keys[at], typeof value === "object" ? deserialize(scope, value).value : value]);
      begin.invoke(undefined, isAfresh, changes);
    }, cause);
  }
}

const link = (): DatabaseLink => currentScope().singleton(DatabaseLink);

export const DATABASE_SERVICES = {
  /** Throws if the realm may have no databases. */
  checkDatabaseAccess: (): void => void link(),
  listDatabases: (): string[][] => link().list(),
  awaitDatabaseTurn: (database: unknown, begin: GuestValue): void => link().awaitTurn(String(database), begin),
  endDatabaseTurn: (database: unknown): void => link().endTurn(String(database)),
  commitToDatabase: (changes: GuestValue, dropped: GuestValue): void =>
    link().commit(changes.convert("sequence<any>") as unknown[], dropped.convert("sequence<DOMString>") as string[]),
  queueDatabaseTask(task: GuestValue, delayMs: unknown): void {
    if (delayMs) currentScope().setTimer(() => task.invoke(undefined), Number(delayMs), false);
    else currentScope().queueTask(() => task.invoke(undefined));
  },
};
