// https://wicg.github.io/ua-client-hints/
import { rememberingByText } from "../../base/strings.ts";
import type { HeaderList } from "./messages.ts";

const PLATFORMS: [RegExp, string][] = [
  [/Android/, "Android"],
  [/CrOS/, "Chrome OS"],
  [/Windows/, "Windows"],
  [/Macintosh/, "macOS"],
  [/Linux/, "Linux"],
];
const GREASE_CHARACTERS = " (:-./);=?_";
const GREASE_VERSIONS = [8, 99, 24];

/** The hints that Chromium sends unasked, as they go with a user agent. Other browsers send none. */
export const clientHints = rememberingByText(10, (userAgent): HeaderList => {
  const version = Number(/Chrome\/(\d+)/.exec(userAgent)?.[1]);
  if (!version) return [];
  return [
    ["sec-ch-ua", brands(version).join(", ")],
    ["sec-ch-ua-mobile", /\bMobile\b/.test(userAgent) ? "?1" : "?0"],
    ["sec-ch-ua-platform", `"${PLATFORMS.find(([pattern]) => pattern.test(userAgent))?.[1] ?? "Unknown"}"`],
  ];
});

// https://wicg.github.io/ua-client-hints/#create-arbitrary-brands-section
/** Chromium derives the arbitrary brand, and the order, from its major version. */
function brands(version: number): string[] {
  const [first, second] = [version, version + 1].map((seed) => GREASE_CHARACTERS[seed % GREASE_CHARACTERS.length]);
  const list = [`"Not${first}A${second}Brand";v="${GREASE_VERSIONS[version % GREASE_VERSIONS.length]}"`, `"Chromium";v="${version}"`];
  return version % 2 ? list.toReversed() : list;
}
