// A server may cut a name short to fit, and give the whole of it as a tooltip.
import { oneLine } from "../text/words.ts";
import type { Branch } from "../tree/branch.ts";

const LEAST_KEPT = 5;
const MAX_WHOLE_LENGTH = 200;

/** Call once a branch's content is known, and before its totals are. */
export function completeCutWords(branch: Branch): void {
  const [text] = branch.children;
  if (branch.children.length !== 1 || typeof text !== "string" || text.length > MAX_WHOLE_LENGTH) return;
  const title = branch.node.attr("title");
  const cut = title === null ? null : /^(\s*)(.*?) ?(?:…|\.\.\.)(\s*)$/.exec(text);
  if (!cut || cut[2].length < LEAST_KEPT || title!.length > MAX_WHOLE_LENGTH) return;
  const whole = oneLine(title!);
  if (whole.startsWith(cut[2])) branch.children = [cut[1] + whole + cut[3]];
}
