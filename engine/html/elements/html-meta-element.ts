import { allSheetsChanged } from "../../css/sheets/tree-sheets.ts";
import { statedSchemesOf } from "../../css/values/color-scheme.ts";
import { isHtml } from "../../dom/node-types.ts";
import { asciiLowercase } from "../../../base/strings.ts";
import { startRefresh } from "../navigation/refresh.ts";
import { HTMLElement } from "./html-element.ts";

// https://html.spec.whatwg.org/multipage/semantics.html#htmlmetaelement
export class HTMLMetaElement extends HTMLElement {
  static override readonly tags = ["meta"];

  override postConnectionSteps(): void {
    super.postConnectionSteps();
    const window = this.nodeDocument.defaultView;
    const content = this.attr("content");
    if (!window || !content) return;
    const name = asciiLowercase(this.attr("name") ?? "");
    if (name === "referrer") window.loader.referrerPolicy = asciiLowercase(content);
    if (name === "color-scheme") {
      statedSchemesOf(this.nodeDocument).value ||= content;
      allSheetsChanged(this.nodeDocument);
    }
    const pragma = asciiLowercase(this.attr("http-equiv") ?? "");
    // A policy inside `noscript` would be text to a browser that runs scripts, and one outside the head is ignored.
    if (pragma === "content-security-policy" && isHtml(this.parentElement, "head")) window.enforcer.addFromMeta(content);
    // A refresh inside `noscript` turns away browsers that have no scripts. Lectern may yet run them, so it stays.
    if (pragma === "refresh" && this.parentElement?.localName !== "noscript") startRefresh(window, content);
  }
}
