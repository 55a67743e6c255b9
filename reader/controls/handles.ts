// A slider that states no role is a track that listens, with a handle or two that take the keys.
import type { PageNode } from "../page/page-node.ts";
import { inlineStyleOf } from "../page/tree.ts";
import { addUpAll, type Branch } from "../tree/branch.ts";
import { place } from "./faces.ts";

const SHARE = /(?:^|[;\s])(?:left|bottom): ?([\d.]+)%/;
/** A pin on a map, or an entry in a calendar. */
const PLACED_OTHERWISE = /(?:^|[;\s])(?:top|right|width|height|inset):/;

/** How far along its track a handle stands, as in "at 40%". Empty for anything else. */
export function placeOfHandle(node: PageNode): string {
  const style = node.attr("tabindex") === "0" && !node.hasAttr("role") ? inlineStyleOf(node) : "";
  const share = !PLACED_OTHERWISE.test(style) && SHARE.exec(style)?.[1];
  return share ? `at ${Math.round(Number(share))}%` : "";
}

/** For a box that listens. Says whether it is such a track. */
export function attachHandles(track: Branch): boolean {
  const handles = track.branches.filter((each) => each.controlCount === 0 && placeOfHandle(each.node) !== "");
  for (const handle of handles) place("button", handle.node, handle, handle);
  if (handles.length > 0) addUpAll(track);
  return handles.length > 0;
}
