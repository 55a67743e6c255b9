// What a person can make out, by which the cascade and the reader both judge.

export const LEAST_OPACITY = 0.05;
/** Slides that take turns may each wait most of this. Nobody waits longer for a text. */
export const MOST_WAITED_SECONDS = 60;
