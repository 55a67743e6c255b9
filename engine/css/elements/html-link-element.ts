import { fireEvent } from "../../dom/events/dispatch.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { corsFields } from "../../fetch/resource-loader.ts";
import { HTMLElement } from "../../html/elements/html-element.ts";
import { nonceOf } from "../../security/enforcer.ts";
import { asciiLowercase, splitOnWhitespace } from "../../../base/strings.ts";
import { matchesMedia } from "../conditions/media.ts";
import { faceOfSheet, type CSSStyleSheet } from "../cssom/css-style-sheet.ts";
import { fetchSheet } from "../sheets/loading.ts";
import type { Sheet } from "../sheets/sheet.ts";
import { isInPreferredSet } from "./sheet-sets.ts";
import { SheetSlot } from "./sheet-slot.ts";

const HINTS = ["preload", "modulepreload", "prefetch"];

// https://html.spec.whatwg.org/multipage/semantics.html#the-link-element
export class HTMLLinkElement extends HTMLElement {
  static override readonly tags = ["link"];

  private readonly sheetSlot: SheetSlot = new SheetSlot(this);
  private isFromParser = false;
  private isExplicitlyEnabled = false;
  /** What the link last asked for. An answer to anything else is out of date. */
  private wanted: { purpose: "sheet" | "hint"; url: string } | null = null;

  get ownedSheet(): Sheet | null {
    return this.sheetSlot.sheet;
  }

  get sheet(): CSSStyleSheet | null {
    return this.ownedSheet && faceOfSheet(this.ownedSheet);
  }

  get wantsSheet(): boolean {
    return this.wanted?.purpose === "sheet";
  }

  override parserCreated(forFragment: boolean): void {
    this.isFromParser = !forFragment;
  }

  override insertionSteps(): void {
    super.insertionSteps();
    this.updateLink();
    this.isFromParser = false;
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    this.updateLink();
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name === "disabled") this.isExplicitlyEnabled = value === null;
    if (name === "media") this.sheetSlot.mediaChanged();
    else if (name === "rel" || name === "href" || name === "disabled") this.updateLink();
  }

  private currentPurpose(): "sheet" | "hint" | null {
    if (!this.isConnected || !this.nodeDocument.defaultView || !this.attr("href")) return null;
    const relations = splitOnWhitespace(asciiLowercase(this.attr("rel") ?? ""));
    const { scriptingEnabled } = this.nodeDocument;
    if (!relations.includes("stylesheet")) return scriptingEnabled && relations.some((each) => HINTS.includes(each)) ? "hint" : null;
    if (this.hasAttr("disabled") || !/^(text\/css.*)?$/i.test(this.attr("type") ?? "")) return null;
    const isOff = !this.isExplicitlyEnabled && !isInPreferredSet(this, relations.includes("alternate"));
    // Only a script could make a sheet for another medium apply.
    return isOff || (!scriptingEnabled && !matchesMedia(this.attr("media") ?? "")) ? null : "sheet";
  }

  private updateLink(): void {
    const purpose = this.currentPurpose();
    const url = purpose && this.nodeDocument.parseUrl(this.attr("href")!)?.href;
    if ((purpose ?? undefined) === this.wanted?.purpose && url === this.wanted?.url) return;
    const wanted = (this.wanted = purpose && url ? { purpose, url } : null);
    if (wanted?.purpose === "sheet") return this.loadSheet(wanted);
    this.sheetSlot.put(null);
    // Departure: a hint fetches nothing, since what the page really uses is fetched then.
    if (wanted) this.nodeDocument.scope!.queueTask(() => void (this.wanted === wanted && fireEvent(this, "load")));
  }

  // https://html.spec.whatwg.org/multipage/links.html#link-type-stylesheet
  private loadSheet(wanted: { url: string }): void {
    const window = this.nodeDocument.defaultView!;
    const vouching = { nonce: nonceOf(this), integrity: this.attr("integrity") ?? undefined };
    const loaded = fetchSheet(this.nodeDocument, wanted.url, { ...corsFields(this.attr("crossorigin")), vouching }).then((sheet) => {
      if (this.wanted !== wanted) return;
      this.sheetSlot.put(sheet);
      window.queueTask(() => void fireEvent(this, sheet ? "load" : "error"));
    });
    if (this.isFromParser && matchesMedia(this.attr("media") ?? "")) window.blockScriptsUntil(loaded);
  }
}
