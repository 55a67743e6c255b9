import type { Snapshot } from "../../session/driver/snapshot.ts";

export function rebuild(snapshot: Snapshot): void;
