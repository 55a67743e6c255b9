// https://html.spec.whatwg.org/multipage/parsing.html#tokenization
// parse5's tokenizer takes a step for each character. This one takes a well-formed tag, or a run of ordinary characters,
// in one step, and leaves all else to parse5's states.
import { InsertionMode, Tokenizer, type Token, type TokenHandler } from "parse5";
import { readPlainTag } from "./plain-tag.ts";

/** In these modes words are dropped and the spaces between them kept, so the two cannot share a token. */
const DROPS_WORDS = new Set([
  InsertionMode.IN_COLUMN_GROUP,
  InsertionMode.IN_FRAMESET,
  InsertionMode.AFTER_FRAMESET,
  InsertionMode.AFTER_AFTER_FRAMESET,
]);

const [TAB, LINE_FEED, SPACE, LESS_THAN] = [0x09, 0x0a, 0x20, 0x3c];
/** What has been parsed and is still kept gets copied with each further piece of input, and there is a piece for each script. */
const KEPT_CHARS = 512;

const SPACES = /[\t\n\f ]*/y;
const TEXT = /[^<&\0\r]*/y;
const RAW_TEXT = /[^<\0\r]*/y;
const COMMENT_TEXT = /[^<\0\r-]*/y;
const QUOTED_VALUE = /[^"&\0\r]*/y;

export class RunTokenizer extends Tokenizer {
  declare protected handler: TokenHandler & { insertionMode: InsertionMode };

  override write(chunk: string, isLast: boolean): void {
    this.preprocessor.bufferWaterline = KEPT_CHARS;
    super.write(chunk, isLast);
  }

  protected override _stateData(code: number): void {
    if (code === LESS_THAN && this.takeTag()) return;
    super._stateData(code);
    this.takeText(code, TEXT);
  }

  protected override _stateRcdata(code: number): void {
    super._stateRcdata(code);
    this.takeText(code, TEXT);
  }

  protected override _stateRawtext(code: number): void {
    super._stateRawtext(code);
    this.takeText(code, RAW_TEXT);
  }

  protected override _stateScriptData(code: number): void {
    super._stateScriptData(code);
    this.takeText(code, RAW_TEXT);
  }

  protected override _stateComment(code: number): void {
    super._stateComment(code);
    this.takeRun(code, COMMENT_TEXT);
  }

  protected override _stateAttributeValueDoubleQuoted(code: number): void {
    super._stateAttributeValueDoubleQuoted(code);
    this.takeRun(code, QUOTED_VALUE);
  }

  private takeTag(): boolean {
    const tag = readPlainTag(this.preprocessor.html, this.preprocessor.pos);
    if (!tag) return false;
    if (tag.isEnd) this._createEndTagToken();
    else this._createStartTagToken();
    const token = this.currentToken as Token.TagToken;
    token.tagName = tag.name;
    token.attrs = tag.attributes;
    token.selfClosing = tag.isSelfClosing;
    this.skipTo(tag.end);
    this.emitCurrentTagToken();
    return true;
  }

  private takeText(code: number, words: RegExp): void {
    if (code === SPACE || code === LINE_FEED || code === TAB) this.takeRun(code, SPACES);
    else if (code > SPACE && !DROPS_WORDS.has(this.handler.insertionMode)) this.takeRun(code, words);
  }

  /** If the current character begins a run, parse5 has just kept it as it is, and would do the same with the rest. */
  private takeRun(code: number, run: RegExp): void {
    const { html, pos } = this.preprocessor;
    if (html.charCodeAt(pos) !== code) return;
    run.lastIndex = pos;
    run.test(html);
    if (run.lastIndex <= pos + 1) return;
    this.runEnd = run.lastIndex;
    this.skipTo(run.lastIndex);
  }

  private skipTo(end: number): void {
    const { preprocessor } = this;
    const skipped = preprocessor.html.slice(preprocessor.pos + 1, end);
    for (let at = skipped.indexOf("\n"); at >= 0; at = skipped.indexOf("\n", at + 1)) preprocessor.line++;
    preprocessor.pos = end - 1;
  }
}
