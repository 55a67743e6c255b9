import { asciiLowercase } from "../../strings.ts";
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
    if (asciiLowercase(this.attr("name") ?? "") === "referrer") window.loader.referrerPolicy = asciiLowercase(content);
    // A refresh inside `noscript` turns away browsers that have no scripts. Lectern may yet run them, so it stays.
    const isRefresh = asciiLowercase(this.attr("http-equiv") ?? "") === "refresh";
    if (isRefresh && this.parentElement?.localName !== "noscript") startRefresh(window, content);
  }
}
