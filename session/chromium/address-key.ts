import { withoutFragment } from "../../engine/url/href.ts";

const MAX_LENGTH = 2000;

/** What an address is remembered by. A page may make thousands that are megabytes long. */
export const addressKey = (url: string): string => withoutFragment(url).slice(0, MAX_LENGTH);
