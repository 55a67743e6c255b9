// tough-cookie brings the public suffix list, which takes longer to load than a small page takes to read. Many pages need neither,
// and `document.cookie` cannot wait for an import, so it is required on first use.
import { createRequire } from "node:module";
import type * as ToughCookie from "tough-cookie";

let library: typeof ToughCookie | undefined;

export function toughCookie(): typeof ToughCookie {
  return (library ??= createRequire(import.meta.url)("tough-cookie"));
}
