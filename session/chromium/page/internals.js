// Runs inside Chromium, among the page's own scripts, as its own source text.

/** Only a custom element's own script knows the role and states that it has by default. Each tells them when the page is asked. */
export function installInternals(signal) {
  const { apply } = Reflect;
  const attached = new Set();
  const properties = Object.keys(ElementInternals.prototype).filter((name) => /^(role|aria)/.test(name));

  HTMLElement.prototype.attachInternals = new Proxy(HTMLElement.prototype.attachInternals, {
    apply(attach, element, args) {
      const internals = apply(attach, element, args);
      attached.add({ element: new WeakRef(element), internals: new WeakRef(internals) });
      return internals;
    },
  });
  // An event from within a closed tree would seem to come from its host.
  const isInOpenTrees = (node) => {
    const root = node.getRootNode();
    return root === document || (root.mode === "open" && isInOpenTrees(root.host));
  };
  addEventListener(`${signal}internals`, () => {
    for (const each of attached) {
      const [element, internals] = [each.element.deref(), each.internals.deref()];
      if (!element || !internals) attached.delete(each);
      else if (isInOpenTrees(element)) tell(element, internals);
    }
  });

  function tell(element, internals) {
    const set = properties.filter((name) => typeof internals[name] === "string");
    const detail = set.flatMap((name) => [name.replace(/^aria/, "aria-").toLowerCase(), internals[name]]);
    if (detail.length > 0) element.dispatchEvent(new CustomEvent(`${signal}semantics`, { composed: true, detail }));
  }
}
