// What the engine and the reader must agree on about HTML's elements.

/** Their children are fallback, which a browser does not draw. */
export const WITH_FALLBACK_CHILDREN: ReadonlySet<string> = new Set([
  "audio",
  "video",
  "iframe",
  "textarea",
  "meter",
  "progress",
  "img",
  "input",
  "embed",
]);
