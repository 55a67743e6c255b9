import { URLPattern } from "urlpattern-polyfill/urlpattern";
import type { Dictionary } from "../intrinsics.ts";

export function install(): Dictionary {
  return { URLPattern };
}
