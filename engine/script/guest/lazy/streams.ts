// Streams come from a package. This adds the standard transforms, and what bodies on the host need.
import * as streams from "web-streams-polyfill";
import { isBuffer } from "../helpers.ts";
import { defineValue, type Dictionary, type NativeLookup } from "../intrinsics.ts";

const { ReadableStream, TransformStream } = streams;

type Pair = streams.TransformStream<never, unknown>;

/** A transform whose stream is its own, so that it is no TransformStream itself. */
class Wrapped {
  readonly #stream: Pair;

  constructor(transformer: streams.Transformer<never, unknown>) {
    this.#stream = new TransformStream(transformer);
  }

  get readable(): Pair["readable"] {
    return this.#stream.readable;
  }

  get writable(): Pair["writable"] {
    return this.#stream.writable;
  }
}

function emit(controller: streams.TransformStreamDefaultController<unknown>, chunk: string | Uint8Array): void {
  if (chunk.length) controller.enqueue(chunk);
}

function bytesOf(chunk: unknown): Uint8Array {
  if (!isBuffer(chunk)) throw new TypeError("The chunk is not an ArrayBuffer or a view of one.");
  return ArrayBuffer.isView(chunk)
    ? new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength)
    : new Uint8Array(chunk as ArrayBuffer);
}

function join(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((offset, chunk) => (whole.set(chunk, offset), offset + chunk.length), 0);
  return whole;
}

// https://encoding.spec.whatwg.org/#interface-textdecoderstream
class TextDecoderStream extends Wrapped {
  readonly #decoder: InstanceType<typeof TextDecoder>;

  constructor(label?: string, options?: object) {
    const decoder = new TextDecoder(label, options);
    super({
      transform: (chunk, controller) => emit(controller, decoder.decode(bytesOf(chunk), { stream: true })),
      flush: (controller) => emit(controller, decoder.decode()),
    });
    this.#decoder = decoder;
  }

  get encoding(): string {
    return this.#decoder.encoding;
  }

  get fatal(): boolean {
    return this.#decoder.fatal;
  }

  get ignoreBOM(): boolean {
    return this.#decoder.ignoreBOM;
  }
}

// https://encoding.spec.whatwg.org/#interface-textencoderstream
class TextEncoderStream extends Wrapped {
  constructor() {
    const encoder = new TextEncoder();
    let leadSurrogate = "";
    super({
      transform(chunk, controller) {
        const text = `${leadSurrogate}${chunk as string}`;
        leadSurrogate = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
        emit(controller, encoder.encode(leadSurrogate ? text.slice(0, -1) : text));
      },
      flush: (controller) => emit(controller, encoder.encode(leadSurrogate)),
    });
  }

  get encoding(): string {
    return "utf-8";
  }
}

export function install(native: NativeLookup): Dictionary {
  const convert = native<(format: string, packs: boolean, bytes: Uint8Array) => Uint8Array>("convertCompression");

  /** Departure: the output comes in one piece, at the end. */
  function compression(format: string, packs: boolean): streams.Transformer<never, unknown> {
    if (!["gzip", "deflate", "deflate-raw"].includes(format)) throw new TypeError(`Unsupported compression format: '${format}'`);
    const chunks: Uint8Array[] = [];
    return {
      transform: (chunk) => void chunks.push(bytesOf(chunk).slice()),
      flush: (controller) => emit(controller, convert(format, packs, join(chunks))),
    };
  }

  class CompressionStream extends Wrapped {
    constructor(format: string) {
      super(compression(format, true));
    }
  }

  class DecompressionStream extends Wrapped {
    constructor(format: string) {
      super(compression(format, false));
    }
  }

  const transforms = { TextDecoderStream, TextEncoderStream, CompressionStream, DecompressionStream };
  for (const [name, { prototype }] of Object.entries(transforms)) defineValue(prototype, Symbol.toStringTag, name, false, false);

  return {
    ...streams,
    ...transforms,
    streamFrom: (next: () => Promise<Uint8Array<ArrayBuffer> | undefined>, cancel?: () => void) =>
      new ReadableStream({
        type: "bytes",
        cancel: () => cancel?.(),
        async pull(controller) {
          const chunk = await next();
          if (chunk) return controller.enqueue(chunk);
          controller.close();
          controller.byobRequest?.respond(0);
        },
      }),
    async readStream(stream: streams.ReadableStream, done: (bytes: Uint8Array) => void, failed: (reason: unknown) => void): Promise<void> {
      try {
        const reader = stream.getReader();
        const chunks: Uint8Array[] = [];
        for (let step = await reader.read(); !step.done; step = await reader.read()) chunks.push(bytesOf(step.value));
        done(join(chunks));
      } catch (error) {
        failed(error);
      }
    },
    teeStream: (stream: streams.ReadableStream) => stream.tee(),
    isStreamUsed: (stream: { _disturbed: boolean }) => stream._disturbed,
  };
}
