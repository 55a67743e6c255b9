import { currentScope } from "../webidl/current.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { decodeUtf8, joinBytes, toArrayBuffer } from "./bytes.ts";

export type BlobPart = Uint8Array | Blob | string;

export interface BlobOptions {
  type?: string;
}

// https://w3c.github.io/FileAPI/#blob-section
export class Blob extends PlatformObject {
  /** Never changed, so copies may share it. */
  readonly bytesHeld: Uint8Array;
  readonly type: string;

  constructor(parts: BlobPart[] = [], { type = "" }: BlobOptions = {}) {
    super();
    const pieces = parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part instanceof Blob ? part.bytesHeld : part));
    this.bytesHeld = pieces.length === 1 ? pieces[0] : joinBytes(pieces);
    this.type = /^[ -~]*$/.test(type) ? type.toLowerCase() : "";
  }

  get size(): number {
    return this.bytesHeld.length;
  }

  slice(start?: number, end?: number, type?: string): Blob {
    return new Blob([this.bytesHeld.subarray(start, end)], { type });
  }

  async text(): Promise<string> {
    return decodeUtf8(this.bytesHeld);
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return toArrayBuffer(this.bytesHeld);
  }

  async bytes(): Promise<Uint8Array> {
    return this.bytesHeld;
  }

  stream(): unknown {
    const scope = currentScope();
    const chunks = this.size ? [this.bytesHeld] : [];
    return scope.agent.callHelper(scope, "streamFrom", () => chunks.pop());
  }

  structuredCopy(): Blob {
    return new Blob([this], this);
  }
}
