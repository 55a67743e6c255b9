// What a page that has come to rest has yet to show. It passes, so an answer tells only of the latest rest's.
import type { Note } from "../../base/notes.ts";
import type { RequestHolds } from "../../base/request-holds.ts";
import { slowRequestNote } from "./incident-notes.ts";

/** It has held content back for scrolling; it looks for its end; or it begins at its end, as a chat does. */
export type Feed = "loadsMore" | "mayLoadMore" | "mayLoadEarlier";

export interface Pending {
  holds: RequestHolds;
  isCounting: boolean;
  feed: Feed | null;
}

const FEEDS: Record<Feed, string> = {
  loadsMore: 'The page loads more as it is scrolled, so this may not be all. For more, use web.act to scroll to the "end".',
  mayLoadMore: 'The page watches for its end to be scrolled to, and may load more then. To see, use web.act to scroll to the "end".',
  mayLoadEarlier:
    'A list begins scrolled to its end, and may load earlier entries. To see, use web.act to scroll to the "top", with words in it as the target.',
};

const STILL_COUNTING =
  "A figure, a text or a list on the page is still changing, and is shown as it stands. Read the page again for a later state.";
const STILL_COMING = "A reply from the page's server is still coming, and is shown as far as it came. Read the page again for the rest.";

export function notesOnPending({ holds, isCounting, feed }: Pending): Note[] {
  const notes = Array.from(holds.overdue, ({ address }) => slowRequestNote(address));
  // A reply that is coming explains a text that grows.
  if (holds.hasUnfinishedReply) notes.push({ text: STILL_COMING });
  else if (isCounting) notes.push({ text: STILL_COUNTING });
  if (feed) notes.push({ text: FEEDS[feed] });
  return notes;
}
