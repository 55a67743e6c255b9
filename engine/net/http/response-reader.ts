// https://www.rfc-editor.org/rfc/rfc9112#name-message-body-length
import type { ByteReader } from "../byte-reader.ts";
import { cutShort, shortOfLength } from "../failures.ts";
import { headerValue } from "../messages.ts";
import { ownTurn } from "../pacing.ts";
import { ChunkDecoder } from "./chunk-decoder.ts";
import { hasNoBody, type RawResponse } from "./exchange.ts";
import { declaredLength, membersOf } from "./fields.ts";
import { readHead, type ResponseHead } from "./response-head.ts";

/** Gives the body, and then whether its end is beyond doubt. */
type Body = AsyncGenerator<Buffer, boolean>;

const CHUNKS_PER_TURN = 256;

/**
 * Reads one HTTP/1 response. Once its body has been read, `ended` is told whether another response may follow on the connection.
 * It may only if no reader could have ended this one elsewhere: otherwise part of one answer could pass for the next.
 */
export async function readResponse(input: ByteReader, method: string, ended: (isReusable: boolean) => void): Promise<RawResponse> {
  const head = await readHead(input);
  const { status, statusText, headers } = head;
  const isChunked = head.isVersion11 && membersOf(headers, "transfer-encoding").includes("chunked");
  const length = isChunked ? undefined : declaredLength(headers);

  async function* body(): AsyncIterable<Uint8Array> {
    let isClear: boolean;
    if (hasNoBody(method, status))
      isClear = method === "HEAD" || status === 304 || length === 0 || (status === 204 && !isChunked && !length);
    else isClear = yield* isChunked ? chunked(input) : length === undefined ? untilClosed(input) : counted(input, length);
    ended(isClear && isPlainlyPersistent(head) && !input.hasUnread);
  }
  // Where there are chunks or several lengths, the header that readers see is the one that counted.
  const others = headers.filter(([name]) => name !== "content-length");
  return { status, statusText, headers: length === undefined ? others : [...others, ["content-length", String(length)]], body: body() };
}

// https://www.rfc-editor.org/rfc/rfc9112#name-persistence
function isPlainlyPersistent({ isSloppy, isVersion11, headers }: ResponseHead): boolean {
  const [coding, length] = [headerValue(headers, "transfer-encoding"), headerValue(headers, "content-length")];
  const isFramedOneWay = coding === null ? /^\d+$/.test(length ?? "0") : isVersion11 && length === null && /^chunked$/i.test(coding);
  const options = membersOf(headers, "connection");
  return !isSloppy && isFramedOneWay && !options.includes("close") && (isVersion11 || options.includes("keep-alive"));
}

async function* counted(input: ByteReader, length: number): Body {
  for (let received = 0; received < length;) {
    const piece = await input.read(length - received);
    if (!piece) throw shortOfLength(received, length);
    received += piece.length;
    yield piece;
  }
  return true;
}

async function* untilClosed(input: ByteReader): Body {
  for (let piece; (piece = await input.read());) yield piece;
  return false;
}

async function* chunked(input: ByteReader): Body {
  const decoder = new ChunkDecoder();
  while (!decoder.isDone) {
    const piece = await input.read();
    if (!piece && decoder.hasAllData) return false;
    if (!piece) throw cutShort(decoder.isInsideChunk ? "inside a chunk" : "before its last chunk");
    const { data, rest } = decoder.decode(piece);
    input.unread(rest);
    if (data.length > 0) yield data.length === 1 ? data[0] : Buffer.concat(data);
    if (data.length > CHUNKS_PER_TURN) await ownTurn();
  }
  return !decoder.isSloppy;
}
