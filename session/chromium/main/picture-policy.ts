// Holds a picture's images and fonts to what the pictured page's own policy allows, so that it sends nothing where the page could not.
import { LecternError } from "../../../base/errors.ts";
import { allowsOrigin } from "../../../engine/security/request-policy.ts";
import type { Snapshot, SnapshotNode } from "../../driver/snapshot.ts";

/** Gives the check for one request, by Chromium's name for what it is for. */
export function policyOfPicture(snapshot: Snapshot): (url: string, type: string) => void {
  const policies = [snapshot, ...framesIn(snapshot)].map(({ allowed }) => allowed);
  return (url, type) => {
    const kind = type === "Image" ? "image" : type === "Font" ? "font" : null;
    if (type === "Media" || (kind && !policies.some((each) => allowsOrigin(each[kind], new URL(url))))) {
      throw new LecternError("network", "The page's policy forbids it, or a picture has no need of it.");
    }
  };
}

function framesIn({ children }: { children: SnapshotNode[] }): Snapshot[] {
  return children.flatMap((node) => {
    if (typeof node === "string") return [];
    return [...(node.frame ? [node.frame] : []), ...[node, node.shadow, node.frame].flatMap((tree) => (tree ? framesIn(tree) : []))];
  });
}
