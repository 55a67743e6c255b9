// How long either engine waits for a page that may never answer.

/** A body that the page takes as a stream stops holding the answer after this long a silence. */
export const STREAM_SILENCE_MS = 1000;
export const EVENT_STREAM_MS = 50;
/** Some pages get their content over a socket, so an answer waits for a reply to what was sent, and for what follows close behind. */
export const [SOCKET_REPLY_MS, SOCKET_FOLLOW_UP_MS] = [400, 50];
/** How many such waits may follow one another before the talk counts as endless. */
export const SOCKET_HOLDS_IN_A_ROW = 20;
/** An editor that cancels a paste may put the text in a moment later. */
export const PASTE_MS = 100;
/** A person would paste a longer text. */
export const MOST_KEYS = 200;
/** A page that is slow over each key gets the rest at once. */
export const MOST_KEYING_MS = 2000;
