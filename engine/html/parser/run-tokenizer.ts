// https://html.spec.whatwg.org/multipage/parsing.html#tokenization
// parse5's tokenizer takes a step for each character. This one takes well-formed tags and the text between them whole,
// and leaves all else to parse5's states.
import { decodeHTML } from "entities/decode";
import { InsertionMode, Token, Tokenizer, TokenizerMode, type TokenHandler } from "parse5";
import { normalizeNewlines } from "../../../base/strings.ts";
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

const ENDS_COMMENT = /--!?>/g;
/** In a script, `<!--` changes what ends it. */
const ENDINGS = new Map(Object.entries({ script: /<\/script|<!--/gi, style: /<\/style/gi, noscript: /<\/noscript/gi }));

export class RunTokenizer extends Tokenizer {
  declare protected handler: TokenHandler & { insertionMode: InsertionMode; skipNextNewLine: boolean };
  /** Each state has its own rule for a NUL, so input that has one is read without the shortcuts that would pass over it. */
  private hasNul = false;
  private endedInCarriageReturn = false;

  // https://html.spec.whatwg.org/multipage/parsing.html#preprocessing-the-input-stream
  override write(chunk: string, isLast: boolean): void {
    const rest = this.endedInCarriageReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    if (chunk) this.endedInCarriageReturn = chunk.endsWith("\r");
    const isClean = !/[\0\r]/.test(rest);
    this.hasNul ||= !isClean && rest.includes("\0");
    this.forgetParsedInput();
    this.preprocessor.bufferWaterline = KEPT_CHARS;
    super.write(isClean ? rest : normalizeNewlines(rest), isLast);
  }

  /** parse5 would join the next piece to the end of the last, and so copy it. */
  private forgetParsedInput(): void {
    const { preprocessor } = this;
    const isAfterTag = preprocessor.pos === preprocessor.html.length - 1 && preprocessor.html.endsWith(">");
    if (!isAfterTag || this.state !== TokenizerMode.DATA || this.currentCharacterToken) return;
    preprocessor.bufferWaterline = -1;
    preprocessor.dropParsedChunk();
    preprocessor.html = "";
    preprocessor.pos = -1;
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
    while (at < html.length) {
      const end = this.takeNext(html, at);
      if (end <= at) break;
      at = end;
    }
    if (at === start) return false;
    this.skipTo(at);
    this.preprocessor.dropParsedChunk();
    return true;
  }

  /** Gives the index after what it took, or 0. */
  private takeNext(html: string, at: number): number {
    if (this.state !== TokenizerMode.DATA) return this.takeRawText(html, at);
    if (html.charCodeAt(at) !== LESS_THAN) return this.takeText(html, at);
    return this.takeTag(readPlainTag(html, at)) || this.takeComment(html, at);
  }

  private takeComment(html: string, start: number): number {
    if (!html.startsWith("<!--", start)) return 0;
    ENDS_COMMENT.lastIndex = start + 2;
    const end = ENDS_COMMENT.exec(html);
    if (end?.[0] !== "-->" || end.index < start + 4) return 0;
    this.handler.onComment({ type: Token.TokenType.COMMENT, data: html.slice(start + 4, end.index), location: null });
    return end.index + 3;
  }

  /** All of a script or a style sheet, and its end tag. */
  private takeRawText(html: string, start: number): number {
    const ending = ENDINGS.get(this.lastStartTagName);
    if (!ending || this.handler.insertionMode !== InsertionMode.TEXT) return 0;
    ending.lastIndex = start;
    const end = ending.exec(html)?.index;
    const tag = end === undefined ? null : readPlainTag(html, end);
    if (tag?.tagName !== this.lastStartTagName) return 0;
    if (end! > start) this.handler.onCharacter({ type: Token.TokenType.CHARACTER, chars: html.slice(start, end), location: null });
    this.state = TokenizerMode.DATA;
    return this.takeTag(tag);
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
