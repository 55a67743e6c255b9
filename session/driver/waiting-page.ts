// A page that shows nothing yet, or only that it is loading, has nothing to lose by a longer wait for its timers.

export const WAITING_PAGE = {
  /** A pattern for all of its text, in any case. */
  words: String.raw`^(|(loading|please wait|one moment)\b.{0,30})$`,
  /** It draws none of these. */
  lacks: ["iframe", "input", "textarea", "select", "button"],
  /** How long its timers are followed. */
  ms: 5000,
};
