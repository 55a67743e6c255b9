import { CutShort } from "./failures.ts";
import { headerValue, type HeaderList, type NetRequest, type NetResponse, type WholeResponse } from "./messages.ts";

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

export async function readWhole(request: NetRequest, { body, ...head }: NetResponse): Promise<WholeResponse> {
  const chunks = [];
  try {
    for await (const chunk of body) chunks.push(chunk);
    return { ...head, bytes: joinChunks(chunks) };
  } catch (error) {
    if (!(error instanceof CutShort && chunks.length > 0 && isReadableInPart(request, head.headers))) throw error;
    return { ...head, bytes: joinChunks(chunks), isCutShort: true };
  }
}

/** A browser shows as much of a page as has come. Half a script, a table or a file is of no use, or misleads. */
function isReadableInPart({ destination, isDownload }: NetRequest, headers: HeaderList): boolean {
  if (destination !== "document" || isDownload || /^attachment/i.test(headerValue(headers, "content-disposition") ?? "")) return false;
  return /^text\/(html|plain)\b/i.test(headerValue(headers, "content-type") ?? "text/html");
}
