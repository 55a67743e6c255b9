import type { Document } from "../../dom/document.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { asciiLowercase, splitOnWhitespace } from "../../../base/strings.ts";
import { isAboutBlank, withoutFragment } from "../../url/href.ts";
import { currentScope } from "../../webidl/current.ts";
import type { PlatformObject } from "../../webidl/platform-object.ts";
import { Navigable } from "../navigation/navigable.ts";
import { windowProxyOf } from "../window/remote-window.ts";
import { HTMLElement } from "./html-element.ts";

// https://html.spec.whatwg.org/multipage/document-sequences.html#navigable-container
abstract class FrameOwner extends HTMLElement {
  contentNavigable: Navigable | null = null;

  get contentWindow(): PlatformObject | null {
    return this.contentNavigable && windowProxyOf(this.contentNavigable, currentScope());
  }

  get contentDocument(): Document | null {
    const document = this.contentNavigable?.document;
    return document?.origin === this.nodeDocument.origin ? document : null;
  }

  override postConnectionSteps(): void {
    super.postConnectionSteps();
    const window = this.nodeDocument.defaultView;
    if (this.contentNavigable || !window?.isActive || !window.traversable.admitsFrame(window.navigable)) return;
    this.contentNavigable = new Navigable(window.traversable, this, this.sandboxTokens());
    this.contentNavigable.name = this.attr("name") ?? "";
    window.childNavigables.add(this.contentNavigable);
    window.onFramesChanged?.();
    this.processAttributes(this.contentNavigable, true);
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    const navigable = this.contentNavigable;
    this.contentNavigable = null;
    navigable?.destroy();
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    const navigable = this.contentNavigable;
    if (!navigable) return;
    if (name === "srcdoc" || (name === "src" && !this.hasAttr("srcdoc"))) this.processAttributes(navigable, false);
  }

  private sandboxTokens(): string[] | null {
    const sandbox = this.attr("sandbox");
    return sandbox === null ? null : splitOnWhitespace(asciiLowercase(sandbox));
  }

  // https://html.spec.whatwg.org/multipage/iframe-embed-object.html#process-the-iframe-attributes
  private processAttributes(navigable: Navigable, isInsertion: boolean): void {
    const source = navigable.parent!.window;
    const replace = !navigable.window.loadState.hasLoaded;
    const srcdoc = this.attr("srcdoc");
    navigable.sandbox = this.sandboxTokens();
    if (srcdoc !== null) return navigable.navigate({ url: "about:srcdoc", source, srcdoc, replace });

    const url = (this.attr("src") && this.nodeDocument.parseUrl(this.attr("src")!)?.href) || "about:blank";
    if (isInsertion && isAboutBlank(url)) return void fireEvent(this, "load");
    if (!framesItself(navigable, url)) navigable.navigate({ url, source, replace, referrerPolicy: this.attr("referrerpolicy") ?? "" });
    // As in Chromium. Uploaders make such a frame, and take its next load for the server's reply.
    if (isInsertion && url.startsWith("javascript:")) fireEvent(this, "load");
  }
}

function framesItself(navigable: Navigable, url: string): boolean {
  for (let above = navigable.parent; above; above = above.parent)
    if (withoutFragment(above.document.URL) === withoutFragment(url)) return !isAboutBlank(url);
  return false;
}

// https://html.spec.whatwg.org/multipage/iframe-embed-object.html#htmliframeelement
export class HTMLIFrameElement extends FrameOwner {
  static override readonly tags = ["iframe"];

  get srcdoc(): string {
    return this.attr("srcdoc") ?? "";
  }

  set srcdoc(value: string) {
    this.setAttr("srcdoc", value);
  }
}

// https://html.spec.whatwg.org/multipage/obsolete.html#htmlframeelement
export class HTMLFrameElement extends FrameOwner {
  static override readonly tags = ["frame"];
}
