// https://www.rfc-editor.org/rfc/rfc9112#name-message
// As forgiving as Chromium is. Whatever had to be forgiven marks the head, and its connection is then not used again.
import type { ByteReader } from "../byte-reader.ts";
import { cutShort, invalidHttp, Unanswered } from "../failures.ts";
import { MAX_HEADER_BYTES } from "../hop.ts";
import { type HeaderList, isToken } from "../messages.ts";
import { ownTurn } from "../pacing.ts";
import { fieldValue, HEAVY_HEAD_BYTES, MAX_HEADERS, MAX_INTERIM_RESPONSES, tooManyHeaders, tooManyInterimResponses } from "./fields.ts";

export interface ResponseHead {
  isVersion11: boolean;
  status: number;
  statusText: string;
  headers: HeaderList;
  /** Another reader might have found other headers in it, or another end. */
  isSloppy: boolean;
}

const LINE_FEED = 0x0a;
const EARLY_HINTS = 103;
/** Chromium skips this much before a status line, such as the line break that a former body was not counted with. */
const MAX_STRAY_BYTES = 4;
const STATUS_LINE = /^HTTP(?:\/(\d)\.(\d))?[^ ]*(?: +(\d*) *(.*))?$/is;

/** Reads the head of the final response, and leaves the input at the start of its body. */
export function readHead(input: ByteReader): Promise<ResponseHead> {
  return new HeadReader(input).read();
}

class HeadReader {
  readonly #input: ByteReader;
  #bytes = 0;
  #lines = 0;
  #isSloppy = false;

  constructor(input: ByteReader) {
    this.#input = input;
  }

  async read(): Promise<ResponseHead> {
    for (let interim = 0; interim <= MAX_INTERIM_RESPONSES; interim++) {
      await this.#skipStrayBytes();
      const [statusLine, ...lines] = await this.#readLines();
      if (this.#bytes > HEAVY_HEAD_BYTES) await ownTurn();
      const [, major, minor, digits, reason = ""] = STATUS_LINE.exec(statusLine)!;
      const status = digits ? Number(digits) : 200;
      if (status > 999) throw invalidHttp("its status is out of range");
      if (!/^HTTP\/1\.[01] \d{3}( |$)/.test(statusLine)) this.#isSloppy = true;
      const headers = this.#headersOf(lines);
      if (status < 100 || status > 199) {
        const isVersion11 = Number(`${major}.${minor}`) >= 1.1;
        return { isVersion11, status, statusText: fieldValue(reason), headers, isSloppy: this.#isSloppy };
      }
      // We ask neither to continue nor to switch protocols.
      if (status !== EARLY_HINTS) this.#isSloppy = true;
    }
    throw tooManyInterimResponses();
  }

  async #skipStrayBytes(): Promise<void> {
    const first = await this.#input.peek(MAX_STRAY_BYTES + "HTTP".length);
    if (first.length === 0) throw this.#bytes === 0 ? new Unanswered() : cutShort("in its headers");
    const start = first.toString("latin1").search(/HTTP/i);
    if (start < 0) throw invalidHttp("it begins with no status line");
    if (start > 0) this.#isSloppy = true;
    await this.#input.take(start);
  }

  /** Up to the empty line. A carriage return by itself ends a line, but never the head. */
  async #readLines(): Promise<string[]> {
    const lines = [];
    for (;;) {
      const bytes = await this.#input.takeThrough(LINE_FEED, MAX_HEADER_BYTES - this.#bytes);
      if ((this.#bytes += bytes.length) > MAX_HEADER_BYTES) throw tooManyHeaders();
      if (bytes.at(-1) !== LINE_FEED) throw cutShort("in its headers");
      if (bytes.includes(0)) throw invalidHttp("a header holds a null byte");
      const text = bytes.toString("latin1");
      if (text.length < 2 || text.indexOf("\r") !== text.length - 2) this.#isSloppy = true;
      if (text === "\r\n" || text === "\n") return lines;
      const parts = text.match(/[^\r\n]+/g) ?? [];
      // The status line is the one more.
      if ((this.#lines += parts.length || 1) > MAX_HEADERS + 1) throw tooManyHeaders();
      lines.push(...parts);
    }
  }

  #headersOf(lines: string[]): HeaderList {
    const headers: HeaderList = [];
    for (const line of this.#unfolded(lines)) {
      const colon = line.indexOf(":");
      const name = fieldValue(line.slice(0, Math.max(colon, 0)));
      const isValid = isToken(name) && line.startsWith(name);
      if (isValid) headers.push([name.toLowerCase(), fieldValue(line.slice(colon + 1))]);
      if (!isValid || name.length !== colon) this.#isSloppy = true;
    }
    return headers;
  }

  // https://www.rfc-editor.org/rfc/rfc9112#name-obsolete-line-folding
  #unfolded(lines: string[]): string[] {
    const whole: string[] = [];
    let isOpen = false;
    for (const line of lines) {
      if (isOpen && /^[ \t]/.test(line)) {
        whole[whole.length - 1] += line.replace(/^[ \t]+/, " ");
        this.#isSloppy = true;
      } else {
        whole.push(line);
        isOpen = line.includes(":");
      }
    }
    return whole;
  }
}
