import type { NetResponse, WholeResponse } from "./messages.ts";

/** The result owns its memory. A view would drag a socket's whole buffer, with other requests' bytes, along to a worker. */
export function joinChunks(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

export async function readAll(body: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks = [];
  for await (const chunk of body) chunks.push(chunk);
  return joinChunks(chunks);
}

export async function readWhole({ body, ...head }: NetResponse): Promise<WholeResponse> {
  return { ...head, bytes: await readAll(body) };
}
