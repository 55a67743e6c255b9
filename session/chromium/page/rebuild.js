// Runs inside Chromium, as its own source text, so it may refer to nothing outside itself.

/** Makes the document show a snapshot. Nodes are made one by one, since markup could not express every tree that a script can build. */
export function rebuild(snapshot) {
  function attempt(step) {
    try {
      step();
    } catch {
      // One name or rule that Chromium refuses must not lose the picture.
    }
  }

  function fillDocument(view, { children, sheets, baseUrl }) {
    const { document } = view;
    const later = [];
    // The base comes first, so that every address that follows is resolved against it.
    const base = Object.assign(document.createElement("base"), { href: baseUrl });
    const root = children.find((child) => typeof child !== "string");
    if (root) attempt(() => document.documentElement.replaceWith(create(view, root, later, base)));
    adopt(view, document, sheets);
    for (const step of later) attempt(step);
  }

  function create(view, { name, namespace, attributes, children, state, topLayer, shadow, frame }, later, ...first) {
    // Pages hide components until they are `:defined`.
    if (name.includes("-") && !view.customElements.get(name))
      attempt(() => view.customElements.define(name, class extends view.HTMLElement {}));
    const element = view.document.createElementNS(namespace, name);
    for (const [key, value, space] of attributes)
      attempt(() => (space ? element.setAttributeNS(space, key, value) : element.setAttribute(key, value)));
    element.append(...first);
    appendAll(view, element, children, later);
    if (shadow) attempt(() => fillShadow(view, element.attachShadow({ mode: "open" }), shadow, later));
    if (state) later.push(() => Object.assign(element, state));
    if (topLayer === "modal") later.push(() => (element.removeAttribute("open"), element.showModal()));
    if (topLayer === "popover") later.push(() => element.showPopover());
    if (frame) later.push(() => fillDocument(element.contentWindow, frame));
    return element;
  }

  function fillShadow(view, root, { children, sheets }, later) {
    appendAll(view, root, children, later);
    adopt(view, root, sheets);
  }

  function appendAll(view, parent, children, later) {
    for (const child of children) attempt(() => parent.append(typeof child === "string" ? child : create(view, child, later)));
  }

  function adopt(view, root, sheets) {
    root.adoptedStyleSheets = sheets.map((text) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(text);
      return sheet;
    });
  }

  fillDocument(globalThis, snapshot);
}
