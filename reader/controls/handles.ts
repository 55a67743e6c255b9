// A slider that states no role is a track that listens, with a handle or two that take the keys.
import type { PageNode } from "../page/page-node.ts";
import { inlineStyleOf } from "../page/tree.ts";
import { addUpAll, type Branch } from "../tree/branch.ts";
import { place } from "./faces.ts";

const SHARE = /(?:^|[;\s])(?:left|bottom): ?([\d.]+)%/;

/** How far along its track a handle stands, as in "at 40%". Empty for anything else. */
export function placeOfHandle(node: PageNode): string {
  const share = node.attr("tabindex") === "0" && !node.hasAttr("role") && SHARE.exec(inlineStyleOf(node))?.[1];
  return share ? `at ${Math.round(Number(share))}%` : "";
}

/** For a box that listens. Says whether it is such a track. */
export function attachHandles(track: Branch): boolean {
  const handles = track.branches.filter((each) => each.controlCount === 0 && placeOfHandle(each.node) !== "");
  for (const handle of handles) place("button", handle.node, handle, handle);
  if (handles.length > 0) addUpAll(track);
  return handles.length > 0;
}
