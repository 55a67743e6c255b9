// Hands one paragraph to turndown, as the least of a DOM that it needs. Its browser build is used because it loads no DOM of its own.
import TurndownService from "turndown/lib/turndown.browser.es.js";
import { escapeText } from "../text/escape.ts";

export class LightNode {
  readonly nodeName: string;
  readonly nodeType: number;
  /** A text, or the finished Markdown of a "WBR", which turndown treats as an empty element that is worth keeping. */
  data: string;
  parentNode: LightNode | null = null;
  previousSibling: LightNode | null = null;
  nextSibling: LightNode | null = null;
  firstChild: LightNode | null = null;
  readonly childNodes: LightNode[] = [];

  constructor(nodeName: string, data = "") {
    this.nodeName = nodeName;
    this.nodeType = nodeName === "#text" ? 3 : 1;
    this.data = data;
  }

  get nodeValue(): string {
    return this.data;
  }

  get textContent(): string {
    let text = this.nodeType === 3 ? this.data : "";
    for (let child = this.firstChild; child; child = child.nextSibling) text += child.textContent;
    return text;
  }

  append(child: LightNode): LightNode {
    child.parentNode = this;
    child.previousSibling = this.childNodes.at(-1) ?? null;
    if (child.previousSibling) child.previousSibling.nextSibling = child;
    else this.firstChild = child;
    this.childNodes.push(child);
    return child;
  }

  /** Turndown removes only texts that it has emptied, and those may as well stay. */
  removeChild(child: LightNode): void {
    child.data = "";
  }

  /** The tree is made for one conversion, so turndown may have the original. */
  cloneNode(): LightNode {
    return this;
  }
}

const service = new TurndownService({ emDelimiter: "*", br: "" });
service.escape = escapeText;
service.addRule("finished", { filter: "wbr", replacement: (_, node) => (node as unknown as LightNode).data });
service.addRule("struck", { filter: "del", replacement: (content) => `~~${content}~~` });

export function convert(paragraph: LightNode): string {
  return service.turndown(paragraph as never);
}
