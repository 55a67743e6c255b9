// https://html.spec.whatwg.org/multipage/parsing.html#tokenization
// parse5's tokenizer takes a step for each character. This one takes well-formed tags and the text between them whole,
// and leaves all else to parse5's states.
import { decodeHTML } from "entities/decode";
import { InsertionMode, Token, Tokenizer, TokenizerMode, type TokenHandler } from "parse5";
import { normalizeNewlines } from "../../strings.ts";
import { isSpace, readPlainTag, type PlainTag } from "./plain-tag.ts";

/** In these modes words are dropped and the spaces between them kept, so the two cannot share a token. */
const DROPS_WORDS = new Set([
  InsertionMode.IN_COLUMN_GROUP,
  InsertionMode.IN_FRAMESET,
  InsertionMode.AFTER_FRAMESET,
  InsertionMode.AFTER_AFTER_FRAMESET,
]);

const LESS_THAN = 0x3c;
/** What has been parsed and is still kept gets copied with each further piece of input, and there is a piece for each script. */
const KEPT_CHARS = 512;

// What ends a run of characters that a state keeps as they are. The input may stop in the middle of an end tag.
const ENDS_RCDATA = /[<&\0]/g;
const ENDS_RAW_TEXT = /[<\0]/g;
const ENDS_SCRIPT_DATA = /<(?:\/script|!--|[^]{0,7}$)/gi;
const ENDS_COMMENT_TEXT = /[<\0-]/g;
const ENDS_QUOTED_VALUE = /["&\0]/g;

export class RunTokenizer extends Tokenizer {
  declare protected handler: TokenHandler & { insertionMode: InsertionMode; skipNextNewLine: boolean };
  /** Each state has its own rule for a NUL, so input that has one is read without the shortcuts that would pass over it. */
  private hasNul = false;
  private endedInCarriageReturn = false;

  // https://html.spec.whatwg.org/multipage/parsing.html#preprocessing-the-input-stream
  override write(chunk: string, isLast: boolean): void {
    const rest = this.endedInCarriageReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    if (chunk) this.endedInCarriageReturn = chunk.endsWith("\r");
    this.hasNul ||= chunk.includes("\0");
    this.preprocessor.bufferWaterline = KEPT_CHARS;
    super.write(normalizeNewlines(rest), isLast);
  }

  protected override _stateData(code: number): void {
    if (this.hasNul || !this.isAt(code) || !this.takeMarkup()) super._stateData(code);
  }

  protected override _stateRcdata(code: number): void {
    super._stateRcdata(code);
    if (!isSpace(code)) this.takeRun(code, ENDS_RCDATA);
  }

  protected override _stateRawtext(code: number): void {
    super._stateRawtext(code);
    if (!isSpace(code)) this.takeRun(code, ENDS_RAW_TEXT);
  }

  protected override _stateScriptData(code: number): void {
    super._stateScriptData(code);
    if (!isSpace(code) && code !== LESS_THAN) this.takeRun(code, this.hasNul ? ENDS_RAW_TEXT : ENDS_SCRIPT_DATA);
  }

  protected override _stateComment(code: number): void {
    super._stateComment(code);
    this.takeRun(code, ENDS_COMMENT_TEXT);
  }

  protected override _stateAttributeValueDoubleQuoted(code: number): void {
    super._stateAttributeValueDoubleQuoted(code);
    this.takeRun(code, ENDS_QUOTED_VALUE);
  }

  /** False at the end of the input, and for a character of two code units. */
  private isAt(code: number): boolean {
    const { html, pos } = this.preprocessor;
    return pos < html.length && html.charCodeAt(pos) === code;
  }

  /** Takes tags and text from the current character on, for as long as they are plain. False if the first is not. */
  private takeMarkup(): boolean {
    const { html, pos: start } = this.preprocessor;
    this._emitCurrentCharacterToken(null);
    let at = start;
    while (at < html.length && this.state === TokenizerMode.DATA) {
      const end = html.charCodeAt(at) === LESS_THAN ? this.takeTag(readPlainTag(html, at)) : this.takeText(html, at);
      if (end <= at) break;
      at = end;
    }
    if (at === start) return false;
    this.skipTo(at);
    this.preprocessor.dropParsedChunk();
    return true;
  }

  private takeTag(tag: PlainTag | null): number {
    if (!tag) return 0;
    if (tag.type === Token.TokenType.END_TAG) this.handler.onEndTag(tag);
    else {
      // A script notes the line at which it starts.
      if (tag.tagName === "script") this.skipTo(tag.end);
      this.lastStartTagName = tag.tagName;
      this.handler.onStartTag(tag);
    }
    return tag.end;
  }

  private takeText(html: string, start: number): number {
    const { handler } = this;
    if (handler.insertionMode !== InsertionMode.IN_BODY && DROPS_WORDS.has(handler.insertionMode)) return 0;
    let end = html.indexOf("<", start);
    // The next piece of input may complete a character reference.
    if (end < 0) end = html.includes("&", start) ? html.lastIndexOf("&") : html.length;
    let text = html.slice(start, end);
    if (text.includes("&")) text = decodeHTML(text);

    let spaces = 0;
    while (spaces < text.length && isSpace(text.charCodeAt(spaces))) spaces++;
    const hasWords = spaces < text.length;
    if (hasWords && handler.insertionMode === InsertionMode.IN_BODY && !handler.skipNextNewLine) spaces = 0;
    if (spaces > 0)
      handler.onWhitespaceCharacter({ type: Token.TokenType.WHITESPACE_CHARACTER, chars: text.slice(0, spaces), location: null });
    if (hasWords) handler.onCharacter({ type: Token.TokenType.CHARACTER, chars: text.slice(spaces), location: null });
    return end;
  }

  /** If the current character begins a run, parse5 has just kept it as it is, and would do the same with the rest. */
  private takeRun(code: number, ending: RegExp): void {
    if (!this.isAt(code)) return;
    const { html, pos } = this.preprocessor;
    ending.lastIndex = pos;
    const end = ending.exec(html)?.index ?? html.length;
    if (end <= pos + 1) return;
    this.runEnd = end;
    this.skipTo(end);
  }

  private skipTo(end: number): void {
    const { preprocessor } = this;
    const skipped = preprocessor.html.slice(preprocessor.pos + 1, end);
    for (let at = skipped.indexOf("\n"); at >= 0; at = skipped.indexOf("\n", at + 1)) preprocessor.line++;
    preprocessor.pos = end - 1;
  }
}
