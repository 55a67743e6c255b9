// How long either engine waits for a page that may never answer.

/** A body that the page takes as a stream stops holding the answer after this long a silence. */
export const STREAM_SILENCE_MS = 1000;
export const EVENT_STREAM_MS = 50;
/** After a send on a socket. */
export const SOCKET_REPLY_MS = 400;
/** An editor that cancels a paste may put the text in a moment later. */
export const PASTE_MS = 100;
/** A person would paste a longer text. */
export const MOST_KEYS = 200;
/** A page that is slow over each key gets the rest at once. */
export const MOST_KEYING_MS = 2000;
