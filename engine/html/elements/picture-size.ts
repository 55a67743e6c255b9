// No picture is fetched, but a page has the bytes of one that was uploaded, and may refuse it for its size.
import { BMP } from "image-size/types/bmp";
import { GIF } from "image-size/types/gif";
import { JPG } from "image-size/types/jpg";
import { PNG } from "image-size/types/png";
import { WEBP } from "image-size/types/webp";
import { fetchLocal } from "../../fetch/local-schemes.ts";
import type { Size } from "../../layout/geometry.ts";
import type { GlobalScope } from "../scripting/global-scope.ts";

/** From this Exif orientation on, a photograph lies on its side. */
const FIRST_TURNED = 5;

export const isLocalPicture = (url: string): boolean => /^(blob|data):/.test(url);

/** Null if the bytes are not at hand, or cannot be read. */
export function pictureSizeAt(url: string, { securityOrigin, page }: GlobalScope): Size | null {
  const bytes = fetchLocal(url, securityOrigin, page.blobs)?.bytes;
  if (!bytes) return null;
  // The readers cut their input again and again, which for a Buffer copies nothing.
  const input = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const size = [PNG, JPG, GIF, WEBP, BMP].find((format) => format.validate(input))?.calculate(input);
    if (!size) return null;
    return (size.orientation ?? 0) >= FIRST_TURNED ? { width: size.height, height: size.width } : size;
  } catch {
    return null;
  }
}
