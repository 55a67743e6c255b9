/** Bytes that come in pieces of any size, read in the sizes that a format needs. */
export class ByteReader {
  readonly #next: () => Promise<Buffer | undefined>;
  #unread: Buffer | undefined;

  /** `next` gives a piece that is not empty, or undefined at the end. */
  constructor(next: () => Promise<Buffer | undefined>) {
    this.#next = next;
  }

  static from(pieces: AsyncIterable<Uint8Array>): ByteReader {
    const iterator = pieces[Symbol.asyncIterator]();
    return new ByteReader(async () => {
      const { done, value } = await iterator.next();
      return done ? undefined : Buffer.from(value.buffer, value.byteOffset, value.length);
    });
  }

  get hasUnread(): boolean {
    return this.#unread !== undefined;
  }

  /** The next piece, or as much of it as `max` allows. Undefined at the end. */
  async read(max = Infinity): Promise<Buffer | undefined> {
    const piece = this.#unread ?? (await this.#next());
    this.#unread = piece && piece.length > max ? piece.subarray(max) : undefined;
    return this.#unread ? piece!.subarray(0, max) : piece;
  }

  unread(bytes: Buffer): void {
    if (bytes.length > 0) this.#unread = this.#unread ? Buffer.concat([bytes, this.#unread]) : bytes;
  }

  /** Gives fewer bytes only at the end. */
  async take(count: number): Promise<Buffer> {
    const pieces = [];
    for (let piece; count > 0 && (piece = await this.read(count)); count -= piece.length) pieces.push(piece);
    return Buffer.concat(pieces);
  }

  /** As `take`, but the bytes stay to be read. */
  async peek(count: number): Promise<Buffer> {
    this.#unread ??= await this.#next();
    if (this.#unread && this.#unread.length < count) this.unread(await this.take(count));
    return this.#unread?.subarray(0, count) ?? Buffer.alloc(0);
  }

  /** Up to and with the delimiter. Stops short of it at the end, or once there are more than `max` bytes. */
  async takeThrough(delimiter: number, max: number): Promise<Buffer> {
    const pieces = [];
    for (let piece; max >= 0 && (piece = await this.read()); max -= piece.length) {
      const end = piece.indexOf(delimiter) + 1;
      pieces.push(end ? piece.subarray(0, end) : piece);
      if (!end) continue;
      this.unread(piece.subarray(end));
      break;
    }
    return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
  }
}
