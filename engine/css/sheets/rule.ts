// https://drafts.csswg.org/css-syntax/#parsing
// A rule keeps its block as text until something in it is needed.
import { DeclarationBlock } from "../properties/declaration-block.ts";
import { findDelimiter, stripComments } from "../syntax/scan.ts";

interface Block {
  declarations: DeclarationBlock;
  children: Rule[];
}

const GAP = /(?:\s+|\/\*[^]*?(?:\*\/|$)|<!--|-->)*/y;
const AT_KEYWORD = /^@([\w-]*)/;

export class Rule {
  /** "media" for `@media`; empty for a style rule. */
  readonly keyword: string;
  prelude: string;
  /** The block as it was written. Null for a statement such as `@import`. */
  readonly body: string | null;
  /** Whether a script may have changed the block, so that `body` no longer tells what is in it. */
  isEdited = false;
  private parsed: Block | null = null;

  constructor(keyword: string, prelude: string, body: string | null) {
    this.keyword = keyword;
    this.prelude = prelude;
    this.body = body;
  }

  get declarations(): DeclarationBlock {
    return this.block.declarations;
  }

  set declarations(declarations: DeclarationBlock) {
    this.block.declarations = declarations;
  }

  get children(): Rule[] {
    return this.block.children;
  }

  get mayHaveChildren(): boolean {
    return this.isEdited || (this.body?.includes("{") ?? false);
  }

  private get block(): Block {
    return (this.parsed ??= parseBlock(this.body ?? "", false));
  }
}

export function parseRules(text: string): Rule[] {
  return parseBlock(text, true).children;
}

function parseBlock(text: string, isTopLevel: boolean): Block {
  const block: Block = { declarations: new DeclarationBlock(), children: [] };
  for (let at = skipGap(text, 0); at < text.length; at = skipGap(text, at + 1)) {
    const start = at;
    at = findDelimiter(text, start, stopsFor(text, start, isTopLevel));
    const head = text.slice(start, at);
    if (text[at] === "{") {
      const open = at + 1;
      at = findDelimiter(text, open, "}");
      block.children.push(createRule(head, text.slice(open, at)));
    } else if (head[0] === "@") block.children.push(createRule(head, null));
    else if (!isTopLevel) block.declarations.addSource(head);
  }
  return block;
}

function stopsFor(text: string, start: number, isTopLevel: boolean): string {
  if (isTopLevel) return text[start] === "@" ? ";{" : "{";
  return text.startsWith("--", start) ? ";" : ";{";
}

function skipGap(text: string, from: number): number {
  if (from >= text.length) return from;
  GAP.lastIndex = from;
  GAP.test(text);
  return GAP.lastIndex;
}

function createRule(head: string, body: string | null): Rule {
  const text = stripComments(head);
  const keyword = text[0] === "@" ? text.match(AT_KEYWORD)! : null;
  return keyword ? new Rule(keyword[1].toLowerCase() || "@", text.slice(keyword[0].length).trim(), body) : new Rule("", text.trim(), body);
}
