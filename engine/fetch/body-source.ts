// Where a body's bytes come from: memory, the network, or a stream that the page made.
import { joinBytes } from "../file/bytes.ts";
import { GuestError, type GuestValue } from "../webidl/guest-value.ts";

export interface BodySource {
  /** The next chunk, or undefined at the end. `isStreaming` says that the page takes the chunks as they come. */
  next(isStreaming: boolean): Promise<Uint8Array | undefined>;
  cancel(): void;
}

export function sourceOfBytes(bytes: Uint8Array): BodySource {
  const chunks = bytes.length ? [bytes] : [];
  return { next: async () => chunks.pop(), cancel() {} };
}

export async function readSource(source: BodySource): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for (let chunk = await source.next(false); chunk; chunk = await source.next(false)) chunks.push(chunk);
  return chunks.length === 1 ? chunks[0] : joinBytes(chunks);
}

export function readGuestStream(stream: GuestValue): Promise<Uint8Array> {
  const { scope } = stream;
  return new Promise((resolve, reject) => {
    const done = (bytes: GuestValue): void => resolve(bytes.convert("BufferSource") as Uint8Array);
    scope.agent.callHelper(scope, "readStream", stream, done, (reason: unknown) => reject(new GuestError(reason)));
  });
}

/** Two sources that each give all the chunks of one. */
export function teeSource(source: BodySource): [BodySource, BodySource] {
  const queues: Promise<Uint8Array | undefined>[][] = [[], []];
  let cancelled = 0;
  const branch = (own: number): BodySource => ({
    next(isStreaming) {
      const queued = queues[own].shift();
      if (queued) return queued;
      const chunk = source.next(isStreaming);
      queues[1 - own].push(chunk);
      return chunk;
    },
    cancel: () => void (++cancelled === 2 && source.cancel()),
  });
  return [branch(0), branch(1)];
}
