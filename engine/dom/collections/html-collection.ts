import { PlatformObject } from "../../webidl/platform-object.ts";
import type { Element } from "../element.ts";
import { HTML_NS } from "../namespaces.ts";
import type { Node } from "../node.ts";
import { liveList, type Dependence } from "./live-list.ts";

const nameOf = (element: Element): string | null => (element.namespaceURI === HTML_NS ? element.attr("name") : null);

// https://dom.spec.whatwg.org/#interface-htmlcollection
export class HTMLCollection<T extends Element = Element> extends PlatformObject {
  readonly members: () => readonly T[];

  constructor(root: Node, collect: () => readonly T[], dependence?: Dependence) {
    super();
    this.members = liveList(root, collect, dependence);
  }

  get length(): number {
    return this.members().length;
  }

  item(index: number): T | null {
    return this.members()[index] ?? null;
  }

  namedItem(name: string): PlatformObject | null {
    return (name && this.members().find((element) => element.attr("id") === name || nameOf(element) === name)) || null;
  }

  getNamed(name: string): unknown {
    return this.namedItem(name) ?? undefined;
  }

  supportedNames(): string[] {
    const names = this.members().flatMap((element) => [element.attr("id") ?? "", nameOf(element) ?? ""]);
    return [...new Set(names)].filter(Boolean);
  }
}
