// https://www.rfc-editor.org/rfc/rfc9110#name-content-codings
import { pipeline, type Transform } from "node:stream";
import { constants, createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from "node:zlib";
import { LecternError } from "../errors.ts";

export const ACCEPTED_ENCODINGS = "gzip, deflate, br";

const MAX_CODINGS = 3;
const CHUNK_BYTES = 64 * 1024;
// Browsers accept a stream that lacks its trailer.
const ZLIB = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: CHUNK_BYTES };
const BROTLI = { finishFlush: constants.BROTLI_OPERATION_FLUSH, chunkSize: CHUNK_BYTES };

const DECODERS = new Map<string, (firstByte: number) => Transform>([
  ["gzip", () => createGunzip(ZLIB)],
  ["x-gzip", () => createGunzip(ZLIB)],
  ["br", () => createBrotliDecompress(BROTLI)],
  // Servers send "deflate" with its zlib wrapper or without.
  ["deflate", (firstByte) => ((firstByte & 0x0f) === 8 ? createInflate(ZLIB) : createInflateRaw(ZLIB))],
]);

/** Unpacks only as fast as the result is read, so a bomb costs no more than its reader takes. */
export function decompress(body: AsyncIterable<Uint8Array>, contentEncoding: string | null): AsyncIterable<Uint8Array> {
  const codings = contentEncoding?.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (codings.length > MAX_CODINGS || codings.some((coding) => coding === "zstd" || coding === "compress")) {
    throw new LecternError("network", "The server compressed its answer in a way that was not asked for. Use another address.");
  }
  // What is left, such as "identity" or "utf-8", names no compression.
  const decoders = codings.flatMap((coding) => DECODERS.get(coding) ?? []);
  return decoders.reduceRight(decode, body);
}

async function* decode(packed: AsyncIterable<Uint8Array>, createDecoder: (firstByte: number) => Transform): AsyncIterable<Uint8Array> {
  const chunks = packed[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  const decoder = createDecoder(first.value[0]);
  decoder.write(first.value);
  // A failure on either side reaches the reader through the decoder.
  yield* pipeline({ [Symbol.asyncIterator]: () => chunks }, decoder, () => {});
}
