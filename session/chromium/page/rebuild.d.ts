import type { Snapshot } from "../../driver/snapshot.ts";

export function rebuild(snapshot: Snapshot): void;
