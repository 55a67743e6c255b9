import { EventTarget } from "../dom/events/event-target.ts";
import { decodeText } from "../encoding/decode.ts";
import { currentScope } from "../webidl/current.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { fireProgress } from "../xhr/progress-event.ts";
import type { Blob } from "./blob.ts";
import { toArrayBuffer } from "./bytes.ts";

const EMPTY = 0;
const LOADING = 1;
const DONE = 2;

const binaryStringOf = ({ bytesHeld }: Blob): string => Buffer.from(bytesHeld).toString("latin1");

const dataUrlOf = ({ type, bytesHeld }: Blob): string =>
  `data:${type || "application/octet-stream"};base64,${Buffer.from(bytesHeld).toString("base64")}`;

function textOf(blob: Blob, encoding: string | undefined): string {
  const type = encoding ? `text/plain;charset=${encoding}` : blob.type;
  return decodeText({ headers: [["content-type", type]], bytes: blob.bytesHeld }, false, "UTF-8").text;
}

// https://w3c.github.io/FileAPI/#APIASynch
export class FileReader extends EventTarget {
  readyState = EMPTY;
  result: unknown = null;
  readonly error = null;
  private readonly scope = currentScope();
  private readCount = 0;

  override get hasPendingActivity(): boolean {
    return this.readyState === LOADING;
  }

  readAsArrayBuffer(blob: Blob): void {
    this.read(blob, toArrayBuffer(blob.bytesHeld));
  }

  readAsBinaryString(blob: Blob): void {
    this.read(blob, binaryStringOf(blob));
  }

  readAsText(blob: Blob, encoding?: string): void {
    this.read(blob, textOf(blob, encoding));
  }

  readAsDataURL(blob: Blob): void {
    this.read(blob, dataUrlOf(blob));
  }

  abort(): void {
    this.result = null;
    if (this.readyState !== LOADING) return;
    this.readCount++;
    this.finish("abort", 0);
  }

  private read({ size }: Blob, result: unknown): void {
    if (this.readyState === LOADING) throw new DOMException("The reader is busy.", "InvalidStateError");
    const count = ++this.readCount;
    const later = (work: () => void): void => this.scope.queueTask(() => count === this.readCount && work());
    this.readyState = LOADING;
    this.result = null;
    later(() => fireProgress(this, "loadstart", 0, size));
    if (size) later(() => fireProgress(this, "progress", size, size));
    later(() => {
      this.result = result;
      this.finish("load", size);
    });
  }

  private finish(type: string, size: number): void {
    this.readyState = DONE;
    fireProgress(this, type, size, size);
    if (this.readyState !== LOADING) fireProgress(this, "loadend", size, size);
  }
}

// https://w3c.github.io/FileAPI/#FileReaderSync
export class FileReaderSync extends PlatformObject {
  readAsArrayBuffer(blob: Blob): ArrayBuffer {
    return toArrayBuffer(blob.bytesHeld);
  }

  readAsBinaryString(blob: Blob): string {
    return binaryStringOf(blob);
  }

  readAsText(blob: Blob, encoding?: string): string {
    return textOf(blob, encoding);
  }

  readAsDataURL(blob: Blob): string {
    return dataUrlOf(blob);
  }
}
