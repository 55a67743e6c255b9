// https://html.spec.whatwg.org/multipage/document-sequences.html#navigable-target-names
import { asciiLowercase } from "../../../base/strings.ts";
import type { Navigable, Navigation } from "./navigable.ts";

export interface LinkNavigation extends Omit<Navigation, "source"> {
  /** A `target` attribute's value. */
  target?: string;
  /** Whether a window that it opens can reach the one that opened it. */
  keepsOpener?: boolean;
}

// https://html.spec.whatwg.org/multipage/document-sequences.html#the-rules-for-choosing-a-navigable
export function chooseNavigable(from: Navigable, target: string, { url, keepsOpener = false }: Partial<LinkNavigation>): Navigable | null {
  const { page, window } = from;
  const existing = findNavigable(from, target);
  if (existing ? !mayNavigate(from, existing) : !from.allows("popups")) {
    window.report({ kind: "popup-sandboxed" });
    return null;
  }
  if (existing) {
    if (existing.traversable !== from.traversable) page.windows.raise(existing.traversable);
    return existing;
  }
  // As a pop-up blocker does, so that an advertisement cannot take the page away.
  if (!page.hasUserActivation || page.hasOpenedWindow) {
    window.report({ kind: "popup-blocked", url });
    return null;
  }
  if (page.embedder.limits.windows < 2) return from.traversable.root;
  page.hasOpenedWindow = true;
  const { root } = page.windows.open(from, keepsOpener);
  if (asciiLowercase(target) !== "_blank") root.name = target;
  return root;
}

/** Null where the name asks for a new window. */
export function findNavigable(from: Navigable, target: string): Navigable | null {
  const keyword = asciiLowercase(target);
  if (keyword === "" || keyword === "_self") return from;
  if (keyword === "_parent") return from.parent ?? from;
  if (keyword === "_top") return from.traversable.root;
  if (keyword === "_blank") return null;
  const others = [...from.page.windows.all].filter((each) => each !== from.traversable && each.group === from.traversable.group);
  const familiar = others.flatMap((each) => [...each.navigables()]).filter((each) => isFamiliar(from, each));
  return [...from.traversable.navigables(), ...familiar].find(({ name }) => name === target) ?? null;
}

// https://html.spec.whatwg.org/multipage/document-sequences.html#familiar-with
function isFamiliar(from: Navigable, other: Navigable): boolean {
  const isSameOrigin = (each: Navigable | null): boolean => each?.window.securityOrigin === from.window.securityOrigin;
  return isSameOrigin(other) || isSameOrigin(other.parent ?? other.traversable.opener);
}

// https://html.spec.whatwg.org/multipage/browsing-the-web.html#allowed-to-navigate
export function mayNavigate(from: Navigable, target: Navigable): boolean {
  return target === from || from === (target.parent ?? target.traversable.openedBy) || from.allows("top-navigation");
}
