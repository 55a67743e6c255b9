/** What keeping a value costs besides its content, so that a million empty ones weigh something. */
const VALUE_BYTES = 8;

/** The bytes of plain data, less the byte arrays in it. It knows no field by name, so a new one is counted too. */
export function textWeight(value: unknown): number {
  if (typeof value === "string") return VALUE_BYTES + value.length;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return VALUE_BYTES;
  let weight = VALUE_BYTES;
  for (const part of Symbol.iterator in value ? (value as Iterable<unknown>) : Object.values(value)) weight += textWeight(part);
  return weight;
}

/** The start of a text, as a string of its own. A mere slice would keep the whole text alive. */
export function startOf(text: string, length: number): string {
  return text.length > length ? structuredClone(text.slice(0, length)) : text;
}
