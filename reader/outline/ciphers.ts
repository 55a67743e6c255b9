// A site may write its prices in private letters, which only its own font draws as digits. Such letters are otherwise dropped as icons.
import { mayBeIcon } from "../controls/icons.ts";
import type { PageNode } from "../page/page-node.ts";
import { ICON_FONT } from "./generated-words.ts";

const RUN = /[\ue000-\uf8ff](?:[.,]?[\ue000-\uf8ff])+/g;

export function withCiphersMarked(text: string, node: PageNode): string {
  if (text.search(RUN) < 0 || mayBeIcon(node) || ICON_FONT.test(node.style("font-family"))) return text;
  return text.replace(RUN, "(unreadable)");
}
