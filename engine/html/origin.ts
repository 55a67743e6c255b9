/** A tuple origin's serialisation, or a unique string for an opaque one, so that `===` means same origin. */
export type Origin = string;

let opaqueCount = 0;

export function opaqueOrigin(): Origin {
  return `null#${++opaqueCount}`;
}

// https://url.spec.whatwg.org/#concept-url-origin
export function originOf(url: string): Origin {
  const origin = URL.parse(url)?.origin ?? "null";
  return origin === "null" ? opaqueOrigin() : origin;
}

export function serializeOrigin(origin: Origin): string {
  return origin.startsWith("null#") ? "null" : origin;
}
