import { StaticNodeList, type NodeList } from "../../dom/collections/node-list.ts";
import { Element } from "../../dom/element.ts";
import { ParentNode } from "../../dom/parent-node.ts";
import { closestMatch, matchesSelector, selectAll, selectFirst } from "./query.ts";

// https://dom.spec.whatwg.org/#dom-parentnode-queryselector
export abstract class ParentNodeQueryPartial extends ParentNode {
  querySelector(selectors: string): Element | null {
    return selectFirst(this, selectors);
  }

  querySelectorAll(selectors: string): NodeList {
    return new StaticNodeList(selectAll(this, selectors));
  }
}

// https://dom.spec.whatwg.org/#dom-element-closest
export class ElementQueryPartial extends Element {
  closest(selectors: string): Element | null {
    return closestMatch(this, selectors);
  }

  matches(selectors: string): boolean {
    return matchesSelector(this, selectors);
  }

  webkitMatchesSelector(selectors: string): boolean {
    return matchesSelector(this, selectors);
  }
}
