// How either engine types into a field.

/** An editor that cancels a paste may put the text in a moment later. */
export const PASTE_MS = 100;
/** A person would paste a longer text. */
export const MOST_KEYS = 200;
/** A page that is slow over each key gets the rest at once. */
export const MOST_KEYING_MS = 2000;
