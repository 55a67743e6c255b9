// https://drafts.csswg.org/css-color-adjust/#color-scheme-processing, for a user who prefers light.
import { perDocument } from "../../dom/tree-watcher.ts";

/** The content of its first `meta` element of that name. */
export const statedSchemesOf = perDocument(() => ({ value: "" }));
