// Fits the pages of one `web.fetch_many` into one answer's size.
import { bytesInJson, cutIntoParts, type PartSize } from "../../reader/text/parts.ts";
import type { TabAnswer } from "../../session/requests/tab-request.ts";
import type { ErrorAnswer } from "../answers/answers.ts";
import { pageAnswer } from "../answers/fence.ts";

const MIN_SHARE = 200;

/** Each outcome's text. A short page is given whole, and leaves the rest of its share to the long ones. */
export function sharedTexts(outcomes: (TabAnswer | ErrorAnswer)[], size: PartSize): string[] {
  const textOf = (outcome: TabAnswer | ErrorAnswer): string => ("error" in outcome ? outcome : pageAnswer(outcome)).text;
  const frames = outcomes.map((outcome) => textOf("error" in outcome ? outcome : shortened(outcome, ""))).join("");
  const markdowns = outcomes.map((outcome) => ("error" in outcome ? "" : outcome.markdown));
  const chars = shareOf(
    size.chars,
    markdowns.map(({ length }) => length),
  );
  const bytes = size.bytes && shareOf(size.bytes - bytesInJson(frames), markdowns.map(bytesInJson));
  return outcomes.map((outcome, at) => {
    const [start, ...rest] = cutIntoParts([{ text: markdowns[at] }], { chars, bytes });
    return textOf("error" in outcome || rest.length === 0 ? outcome : shortened(outcome, start));
  });
}

function shortened(read: TabAnswer, markdown: string): TabAnswer {
  const text = `Cut short to leave room for the other pages. Read on with web.fetch, this address and page: ${read.page}.`;
  return { ...read, markdown, notes: [{ text }, ...read.notes.slice(read.page < read.pages ? 1 : 0)] };
}

/** The most that each may take, so that all of them together stay within `total`. */
function shareOf(total: number, needs: number[]): number {
  let left = total;
  for (const [at, need] of needs.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (needs.length - at));
    if (need > share) return Math.max(MIN_SHARE, share);
    left -= need;
  }
  return Math.max(MIN_SHARE, total);
}
