// Both engines look for a feed's list by this. It uses nothing outside itself, since Chromium is given its source text.

/** As much of a DOM element as it takes. */
interface Listed<Self> {
  readonly localName: string;
  readonly firstElementChild: Self | null;
  readonly nextElementSibling: Self | null;
  readonly parentElement: Self | null;
  getAttribute(name: string): string | null;
}

/** The innermost element whose children, all of one kind, are much of the page less its furniture. */
export function mainListIn<Element extends Listed<Element>>(body: Element): Element | null {
  const [LEAST_ITEMS, LEAST_SHARE, LEAST_ALIKE] = [5, 0.4, 0.7];
  const NOT_OF_A_FEED = new Set(["nav", "header", "footer", "aside", "select", "svg", "script", "template"]);

  const elements = [body];
  for (const parent of elements) {
    for (let child = parent.firstElementChild; child; child = child.nextElementSibling)
      if (!NOT_OF_A_FEED.has(child.localName)) elements.push(child);
  }
  const sizes = new Map<Element | null, number>();
  for (const element of elements.toReversed()) {
    const size = (sizes.get(element) ?? 0) + 1;
    sizes.set(element.parentElement, (sizes.get(element.parentElement) ?? 0) + size);
    if (size < elements.length * LEAST_SHARE) continue;
    const kinds: string[] = [];
    for (let item = element.firstElementChild; item; item = item.nextElementSibling)
      kinds.push(`${item.localName}.${item.getAttribute("class")?.match(/\S+/)?.[0] ?? ""}`);
    const usual = kinds[kinds.length >> 1];
    if (usual !== "p." && kinds.filter((kind) => kind === usual).length >= Math.max(LEAST_ITEMS, kinds.length * LEAST_ALIKE))
      return element;
  }
  return null;
}
