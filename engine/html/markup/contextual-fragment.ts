import type { DocumentFragment } from "../../dom/document-fragment.ts";
import { isCharacterData, isHtml } from "../../dom/node-types.ts";
import { Range } from "../../dom/ranges/range.ts";
import { filterDescendants } from "../../dom/tree.ts";
import { parseFragment } from "../parser/parse.ts";
import { bodyLikeContext } from "./inner-html.ts";

export class ContextualFragmentPartial extends Range {
  // https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#dom-range-createcontextualfragment
  createContextualFragment(markup: string): DocumentFragment {
    const { node } = this.start;
    const fragment = parseFragment(bodyLikeContext((isCharacterData(node) && node.parentNode) || node), markup);
    // Unlike those of `innerHTML`, these scripts run once they are inserted.
    for (const script of filterDescendants(fragment, (element) => isHtml(element, "script"))) {
      script.hasStarted = script.isParserInserted = false;
    }
    return fragment;
  }
}
