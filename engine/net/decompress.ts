// https://www.rfc-editor.org/rfc/rfc9110#name-content-codings
// zlib is given the bare compressed stream, and the wrapper is read here. Only so can a stream that breaks off
// be told from one that lacks its trailer, or has other bytes after it. Browsers take those two as whole.
import type { Transform } from "node:stream";
import { crc32, createBrotliDecompress, createInflateRaw, type Zlib } from "node:zlib";
import { codeOf, LecternError } from "../../base/errors.ts";
import { ByteReader } from "./byte-reader.ts";
import { cutShort } from "./failures.ts";

export const ACCEPTED_ENCODINGS = "gzip, deflate, br";

type Decoder = (input: ByteReader) => AsyncIterable<Uint8Array>;

const MAX_CODINGS = 3;
const OPTIONS = { chunkSize: 64 * 1024 };
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b, 8]);
const GZIP_FLAGS = { checksum: 2, extra: 4, name: 8, comment: 16 };
const MAX_GZIP_TEXT_BYTES = 64 * 1024;

const DECODERS = new Map<string, Decoder>([
  ["gzip", gunzip],
  ["x-gzip", gunzip],
  ["br", (input) => unpack(input, createBrotliDecompress(OPTIONS))],
  ["deflate", inflate],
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

async function* decode(packed: AsyncIterable<Uint8Array>, decoder: Decoder): AsyncIterable<Uint8Array> {
  const input = ByteReader.from(packed);
  if ((await input.peek(1)).length === 0) return;
  yield* decoder(input);
  // What follows the stream is no content, but the body has to end as its framing says.
  while (await input.read());
}

// https://www.rfc-editor.org/rfc/rfc1952#section-2.2
async function* gunzip(input: ByteReader): AsyncIterable<Uint8Array> {
  do {
    await skipGzipHeader(input);
    let checksum = 0;
    for await (const chunk of unpack(input, createInflateRaw(OPTIONS))) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    const trailer = await input.take(8);
    if (trailer.length === 8 && trailer.readUInt32LE() !== checksum) throw corrupt();
  } while (GZIP_MAGIC.equals(await input.peek(GZIP_MAGIC.length)));
}

/** A header that breaks off leaves no input, which `unpack` then reports. */
async function skipGzipHeader(input: ByteReader): Promise<void> {
  const fixed = await input.take(10);
  if (!GZIP_MAGIC.subarray(0, fixed.length).equals(fixed.subarray(0, GZIP_MAGIC.length))) throw corrupt();
  const flags = fixed[3] ?? 0;
  if (flags & GZIP_FLAGS.extra) {
    const [low = 0, high = 0] = await input.take(2);
    await input.take(low + 256 * high);
  }
  for (const text of [GZIP_FLAGS.name, GZIP_FLAGS.comment]) {
    if (flags & text && (await input.takeThrough(0, MAX_GZIP_TEXT_BYTES)).length > MAX_GZIP_TEXT_BYTES) throw corrupt();
  }
  if (flags & GZIP_FLAGS.checksum) await input.take(2);
}

// https://www.rfc-editor.org/rfc/rfc1950#section-2.2
/** Servers send "deflate" with its zlib wrapper or without. */
async function* inflate(input: ByteReader): AsyncIterable<Uint8Array> {
  const start = await input.take(2);
  const isWrapped = start.length === 2 && (start[0] & 0x0f) === 8 && start.readUInt16BE() % 31 === 0;
  if (!isWrapped) input.unread(start);
  yield* unpack(input, createInflateRaw(OPTIONS));
}

/** Unpacks one stream, and leaves in `input` what follows it. */
async function* unpack(input: ByteReader, decoder: Transform & Zlib): AsyncIterable<Uint8Array> {
  let latest: Buffer | undefined;
  let givenBytes = 0;
  let inputFailure: unknown;
  const unusedBytes = () => givenBytes - decoder.bytesWritten;

  async function feed(): Promise<void> {
    while (unusedBytes() === 0 && (latest = await input.read())) {
      givenBytes += latest.length;
      await new Promise((written) => decoder.write(latest, written));
    }
  }

  // The decoder is ended even when the input fails, so that all that came is given out first.
  void feed()
    .catch((error) => (inputFailure = error))
    .then(() => decoder.end());
  try {
    yield* decoder;
  } catch (error) {
    throw inputFailure ?? (codeOf(error) === "Z_BUF_ERROR" ? cutShort("in the middle of its compressed stream") : corrupt());
  }
  if (inputFailure) throw inputFailure;
  if (latest) input.unread(latest.subarray(latest.length - unusedBytes()));
}

function corrupt(): LecternError {
  return new LecternError("network", "The server's compressed answer is corrupt. Try again later.");
}
