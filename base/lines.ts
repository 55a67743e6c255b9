// Messages over a socket, each a line of JSON.
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";

export class Lines<In, Out> {
  /** Aborts when the other end has gone. */
  readonly closed: AbortSignal;
  readonly #socket: Duplex;
  readonly #lines: AsyncIterator<string>;

  constructor(socket: Duplex) {
    const [closing, reader] = [new AbortController(), createInterface(socket).on("error", () => {})];
    this.closed = closing.signal;
    this.#socket = socket.on("error", () => {}).once("end", () => socket.end());
    this.#lines = reader[Symbol.asyncIterator]();
    socket.once("close", () => (closing.abort(), reader.close()));
  }

  send(message: Out): void {
    this.#socket.write(`${JSON.stringify(message)}\n`);
  }

  /** Undefined once the other end has gone. */
  async next(): Promise<In | undefined> {
    const { value } = await this.#lines.next().catch(() => ({ value: undefined }));
    try {
      return JSON.parse(value);
    } catch {
      return undefined;
    }
  }

  end(): void {
    this.#socket.end();
  }
}
