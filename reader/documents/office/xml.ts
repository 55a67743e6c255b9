// The XML of an Office file's parts. Names are matched without their prefixes, which differ from one writer to another.
import { SaxesParser } from "saxes";
import { LecternError } from "../../../base/errors.ts";
import { escapeHtml } from "../common/html.ts";

const MAX_ELEMENTS = 600_000;
const MAX_DEPTH = 200;

export class XmlElement {
  /** With its prefix. */
  readonly tag: string;
  readonly name: string;
  readonly attributes: Record<string, string>;
  children: XmlElement[];
  /** No element of these formats has both text and children. */
  text: string;

  constructor(tag: string, attributes: Record<string, string> = {}, children: XmlElement[] = [], text = "") {
    [this.tag, this.attributes, this.children, this.text] = [tag, attributes, children, text];
    this.name = tag.slice(tag.indexOf(":") + 1);
  }

  attr(name: string): string | undefined {
    return Object.hasOwn(this.attributes, name) ? this.attributes[name] : this.prefixed(name);
  }

  /** An element may have both `id` and `r:id`. */
  prefixed(name: string): string | undefined {
    for (const key in this.attributes) if (key.endsWith(`:${name}`) && !key.startsWith("xmlns")) return this.attributes[key];
  }

  /** Down through the first child of each name. */
  child(name: string, ...further: string[]): XmlElement | undefined {
    const found = this.children.find((each) => each.name === name);
    return further.length > 0 ? found?.child(further[0], ...further.slice(1)) : found;
  }

  /** The `val` of that child. */
  value(name: string, ...further: string[]): string | undefined {
    return this.child(name, ...further)?.attr("val");
  }

  all(name: string): XmlElement[] {
    return this.children.filter((each) => each.name === name);
  }

  /** The outermost of that name. */
  descendants(name: string): XmlElement[] {
    return this.children.flatMap((each) => (each.name === name ? each : each.descendants(name)));
  }

  /** A new element with this one's prefix. */
  create(name: string, children: XmlElement[] = [], text = ""): XmlElement {
    return new XmlElement(this.prefix + name, {}, children, text);
  }

  createSetting(name: string, value: string): XmlElement {
    return new XmlElement(this.prefix + name, { [`${this.prefix}val`]: value });
  }

  get prefix(): string {
    return this.tag.slice(0, -this.name.length);
  }

  toString(): string {
    const attributes = Object.entries(this.attributes).map(([key, value]) => ` ${key}="${escapeHtml(value)}"`);
    return `<${this.tag}${attributes.join("")}>${this.children.length > 0 ? this.children.join("") : escapeHtml(this.text)}</${this.tag}>`;
  }
}

export const isTrue = (value: string | undefined): boolean => value === "1" || value === "true" || value === "on";
export const isOn = (setting: XmlElement | undefined): boolean => setting !== undefined && isTrue(setting.attr("val") ?? "1");

export const tooLarge = (what: string): LecternError =>
  new LecternError("too_large", `The Office file ${what}, which is over the limit. Look for a smaller one, or for it as PDF or CSV.`);

/** An element that `takes` accepts, once it is whole, is not kept. */
export function parseXml(text: string, takes?: (element: XmlElement) => boolean): XmlElement {
  const open = [new XmlElement("")];
  const counts: number[] = [];
  let count = 0;
  const parser = new SaxesParser({ xmlns: false, position: false });
  const addText = (data: string): void => void (open.at(-1)!.text += data);
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    counts.push(count++);
    if (count > MAX_ELEMENTS) throw tooLarge(`has more than ${MAX_ELEMENTS.toLocaleString("en-US")} elements in one part`);
    if (open.push(new XmlElement(name, attributes)) > MAX_DEPTH) throw tooLarge(`has elements nested more than ${MAX_DEPTH} deep`);
  });
  parser.on("closetag", () => {
    const [element, before] = [open.pop()!, counts.pop()!];
    if (takes?.(element)) count = before;
    else open.at(-1)!.children.push(element);
  });
  parser.write(text.trimStart()).close();
  return open[0].children[0];
}
