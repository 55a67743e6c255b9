import { charge } from "../../budget.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";

const BYTES_PER_PIXEL = 4;
const MAX_PIXELS = 4096 * 4096;

// https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#imagedata
export class ImageData extends PlatformObject {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
  readonly colorSpace = "srgb";

  constructor(width: number, height: number) {
    super();
    if (!width || !height) throw new DOMException("The width and height must not be zero.", "IndexSizeError");
    if (width * height > MAX_PIXELS) throw new RangeError("The image is too large.");
    charge(width * height * BYTES_PER_PIXEL);
    this.width = width;
    this.height = height;
    this.data = new Uint8ClampedArray(width * height * BYTES_PER_PIXEL);
  }

  static construct(source: number | Uint8Array, size: number): ImageData {
    if (typeof source === "number") return new ImageData(source, size);
    const image = new ImageData(size, Math.ceil(source.length / BYTES_PER_PIXEL / size));
    image.data.set(source);
    return image;
  }

  structuredCopy(): ImageData {
    return ImageData.construct(new Uint8Array(this.data.buffer), this.width);
  }
}
