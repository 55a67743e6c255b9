// See storage/database-link.ts.
import type { NativeLookup } from "../intrinsics.ts";

const NAMES = [
  "checkDatabaseAccess",
  "listDatabases",
  "awaitDatabaseTurn",
  "endDatabaseTurn",
  "commitToDatabase",
  "queueDatabaseTask",
  "reportError",
];

export const host = {} as {
  checkDatabaseAccess(): void;
  listDatabases(): [key: string, schema: string][];
  awaitDatabaseTurn(database: string, begin: (isAfresh: boolean, changes: unknown[]) => void): void;
  endDatabaseTurn(database: string): void;
  commitToDatabase(changes: unknown[], dropped: string[]): void;
  queueDatabaseTask(task: () => void, delayMs: number): void;
  reportError(error: unknown): void;
};

export function connect(native: NativeLookup): void {
  for (const name of NAMES) Object.assign(host, { [name]: native(name) });
}
