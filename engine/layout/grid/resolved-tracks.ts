// https://drafts.csswg.org/css-grid/#resolved-track-list
import { serializeNumber } from "../../css/syntax/components.ts";
import { escapeIdentifier } from "../../css/syntax/escapes.ts";
import type { ExplicitGrid } from "./explicit-grid.ts";
import type { Tracks } from "./tracks.ts";

const MAX_LISTED_TRACKS = 100_000;

export function resolvedTrackList(tracks: Tracks, grid: ExplicitGrid): string {
  const { start } = tracks.extent;
  const end = Math.min(tracks.extent.end, start + MAX_LISTED_TRACKS);
  if (start === end) return "none";
  const [names, parts] = [grid.listedNames(), [] as string[]];
  for (let line = start; line <= end; line++) {
    if (names.has(line)) parts.push(`[${names.get(line)!.map(escapeIdentifier).join(" ")}]`);
    if (line < end) parts.push(`${serializeNumber(tracks.sizeAt(line))}px`);
  }
  return parts.join(" ");
}
