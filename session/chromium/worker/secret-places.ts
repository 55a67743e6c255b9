// Where a picture of the page would show a secret.
import type { Redaction } from "../../../reader/outline/redaction.ts";
import type { Rectangle } from "../../../reader/page/page-node.ts";
import type { CopiedDocument } from "./copied-document.ts";
import type { CopiedNode } from "./copied-node.ts";

/** For a frame's border and padding, which are not known here. */
const FRAME_EDGE_PX = 12;

/** A secret may run from one text into the next, so the texts are judged together. */
export function secretPlacesIn(document: CopiedDocument, secrets: Redaction): Rectangle[] {
  if (secrets.isEmpty) return [];
  const pieces: [owner: CopiedNode, text: string][] = [];
  const places: Rectangle[] = [];
  for (let pending: [CopiedNode, CopiedNode | string][] = [[document.root, document.root]], next; (next = pending.pop());) {
    const [owner, item] = next;
    if (typeof item === "string") pieces.push([owner, item]);
    else if (item.isRendered) {
      const { before, after } = item.pseudoElements;
      const shown =
        item.attr("type") === "password" ? "" : item.name === "select" ? item.value : item.fieldValue || item.attr("placeholder");
      if (shown && (secrets.maskOf(item) || secrets.texts([shown])[0] !== shown)) places.push(item.rectangle);
      if (item.frame) places.push(...secretPlacesIn(item.frame, secrets).map((place) => within(item.rectangle, place)));
      for (const child of [before, ...item.content, after].reverse()) if (child) pending.push([item, child]);
      if (item.name.startsWith("::")) pieces.push([item, item.text]);
    }
  }
  const masked = secrets.texts(pieces.map(([, text]) => text));
  return [...places, ...pieces.flatMap(([owner, text], at) => (masked[at] === text ? [] : owner.textRectangles))];
}

function within(frame: Rectangle, { x, y, width, height }: Rectangle): Rectangle {
  return { x: frame.x + x, y: frame.y + y, width: width + FRAME_EDGE_PX, height: height + FRAME_EDGE_PX };
}
