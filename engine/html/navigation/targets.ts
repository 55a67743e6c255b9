import { asciiLowercase } from "../../../base/strings.ts";
import type { Navigable, Navigation } from "./navigable.ts";

export interface LinkNavigation extends Omit<Navigation, "source"> {
  /** A `target` attribute's value. */
  target?: string;
}

// https://html.spec.whatwg.org/multipage/document-sequences.html#the-rules-for-choosing-a-navigable
export function chooseNavigable(from: Navigable, target: string): Navigable | null {
  const keyword = asciiLowercase(target);
  if (keyword === "" || keyword === "_self") return from;
  const top = from.traversable.root;
  const chosen = keyword === "_parent" ? (from.parent ?? from) : keyword === "_top" ? top : findByName(top, target);
  // Departure: a session is one page, so a new window is the page itself.
  if (!chosen) return from.allows("popups") ? top : null;
  return chosen === from || from.allows("top-navigation") || chosen.parent === from ? chosen : null;
}

function findByName(root: Navigable, name: string): Navigable | null {
  if (root.name === name) return root;
  for (const child of root.window.childNavigables) {
    const found = findByName(child, name);
    if (found) return found;
  }
  return null;
}
