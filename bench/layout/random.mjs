/** A seeded source of choices (Park and Miller's generator), so that every run makes the same pages. */
export function randomFrom(seed) {
  let state = (seed * 2654435761) % 2147483647 || 1;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const int = (least, most) => least + Math.floor(next() * (most - least + 1));
  const pick = (...choices) => choices[int(0, choices.length - 1)];
  return {
    int,
    pick,
    px: (least, most) => `${int(least, most)}px`,
    maybe: (chance, text) => (next() < chance ? text : ""),
    times: (least, most, make, separator = "") => Array.from({ length: int(least, most) }, (_, at) => make(at)).join(separator),
  };
}
