import type { Snapshot } from "../../session/snapshot.ts";

export function rebuild(snapshot: Snapshot): void;
