const VERDICTS: [RegExp, string][] = [
  [/\b(x|xmark|times|close|cross|no|cancel|ban|^block$)\b(?<!twitter x)(?! twitter)/, "✗"],
  [/\b(check|checkmark|tick|yes|done)\b/, "✓"],
  [/\b(minus|dash)\b/, "–"],
];

/** The sign that an icon stands for, by its name in words. */
export const verdictOf = (words: string): string | undefined => VERDICTS.find(([pattern]) => pattern.test(words))?.[1];
