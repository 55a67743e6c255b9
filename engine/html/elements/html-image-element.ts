import { ORIGIN, type Point } from "../../../base/geometry/points.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import { mimeTypeOf } from "../../encoding/decode.ts";
import { REQUEST_HOLD_MS } from "../../../base/request-holds.ts";
import type { Size } from "../../layout/geometry.ts";
import { contentRectOf, originOf } from "../../layout/position/location.ts";
import { boxOf } from "../../layout/queries.ts";
import { DEFAULT_OBJECT_SIZE } from "../../layout/replaced/natural-size.ts";
import type { WholeResponse } from "../../net/messages.ts";
import { addressUnder } from "../../security/requests.ts";
import { parseInteger, splitOnWhitespace } from "../../../base/strings.ts";
import { isHttp } from "../../url/href.ts";
import { currentWindow } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { keywordOf } from "../keywords.ts";
import { serializeOrigin } from "../origin.ts";
import type { Window } from "../window/window.ts";
import { HTMLElement } from "./html-element.ts";
import { pictureSizeAt } from "./picture-size.ts";

const PICTURE_FILE = /\.(a?png|avif|bmp|gif|ico|jpe?g|svg|webp)$/i;

/**
 * Departure: an image that a page shows is never fetched. One with a valid address is taken to have loaded a task later.
 * https://html.spec.whatwg.org/multipage/embedded-content.html#the-img-element
 */
export class HTMLImageElement extends HTMLElement {
  static override readonly tags = ["img"];

  private isLoading = false;
  /** As its bytes say, where the page has them. Undefined until they are read. */
  private ownSize: Size | null | undefined;

  static constructImage(width?: number, height?: number): HTMLImageElement {
    const image = currentWindow().document.createHtmlElement("img");
    if (width !== undefined) image.setAttr("width", String(width));
    if (height !== undefined) image.setAttr("height", String(height));
    return image;
  }

  override get hasPendingActivity(): boolean {
    return this.isLoading;
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if ((name === "src" || name === "srcset") && value !== null) this.startLoading();
  }

  override adoptingSteps(): void {
    if (this.hasAttr("src") || this.hasAttr("srcset")) this.startLoading();
  }

  get currentSrc(): string {
    const source = this.attr("src") || splitOnWhitespace(this.attr("srcset") ?? "")[0]?.replace(/,$/, "");
    return (source && this.nodeDocument.parseUrl(source)?.href) || "";
  }

  get complete(): boolean {
    return !this.isLoading;
  }

  get naturalWidth(): number {
    return this.naturalSize("width");
  }

  get naturalHeight(): number {
    return this.naturalSize("height");
  }

  get width(): number {
    return this.drawnSize("width") ?? dimensionOf(this, "width") ?? this.naturalWidth;
  }

  get height(): number {
    return this.drawnSize("height") ?? dimensionOf(this, "height") ?? this.naturalHeight;
  }

  // https://drafts.csswg.org/cssom-view/#extensions-to-the-htmlimageelement-interface
  get x(): number {
    return Math.round(this.corner.x);
  }

  get y(): number {
    return Math.round(this.corner.y);
  }

  get decoding(): string {
    return keywordOf(this, "decoding", ["sync", "async"], "auto");
  }

  set decoding(value: string) {
    this.setAttr("decoding", value);
  }

  async decode(): Promise<void> {
    if (!this.currentSrc) throw new DOMException("The image has no source to decode.", "EncodingError");
  }

  private get corner(): Point {
    const box = boxOf(this);
    return box ? originOf(box) : ORIGIN;
  }

  private drawnSize(dimension: "width" | "height"): number | null {
    const box = boxOf(this);
    return box && Math.round(contentRectOf(box)[dimension]);
  }

  private naturalSize(dimension: "width" | "height"): number {
    if (this.isLoading || !this.currentSrc) return 0;
    return this.readOwnSize()?.[dimension] ?? (dimensionOf(this, dimension) || DEFAULT_OBJECT_SIZE[dimension]);
  }

  private readOwnSize(): Size | null {
    const window = this.nodeDocument.defaultView;
    if (this.ownSize === undefined) this.ownSize = window && pictureSizeAt(this.currentSrc, window);
    return this.ownSize;
  }

  private startLoading(): void {
    const window = this.nodeDocument.defaultView;
    this.ownSize = undefined;
    // The address may be revoked at once.
    if (this.attr("src")?.startsWith("blob:")) this.readOwnSize();
    if (this.isLoading || !window?.scriptingEnabled) return;
    this.isLoading = true;
    window.queueTask(() => {
      const { currentSrc } = this;
      const { enforcer, loader } = window;
      const isForbidden = (): boolean => !enforcer.allowsUrl("img-src", addressUnder(enforcer.container, currentSrc));
      if (!currentSrc || (enforcer.container.policies.length > 0 && isForbidden())) this.finishLoading(false);
      else if (!this.isMessage(window)) this.finishLoading(true);
      else
        void loader.load(currentSrc, { destination: "image" }, REQUEST_HOLD_MS).then((response) => this.finishLoading(isPicture(response)));
    });
  }

  /** Older sites send a vote, or mark a mail as read, by asking their own server for a picture that they never show. */
  private isMessage({ hasBeenUsed, securityOrigin }: Window): boolean {
    const url = hasBeenUsed && !this.isConnected && isHttp(this.currentSrc) && new URL(this.currentSrc);
    return url && url.origin === serializeOrigin(securityOrigin) && !PICTURE_FILE.test(url.pathname);
  }

  private finishLoading(isWell: boolean): void {
    this.isLoading = false;
    fireEvent(this, isWell ? "load" : "error");
  }
}

const isPicture = (response: WholeResponse | null): boolean => response !== null && mimeTypeOf(response)?.type === "image";

/** A `width` or `height` attribute, if it holds a size that an unsigned long can reflect. */
export function dimensionOf(element: HTMLElement, name: "width" | "height"): number | null {
  const size = parseInteger(element.attr(name));
  return size !== null && size >= 0 && size < 2 ** 31 ? Math.abs(size) : null;
}
