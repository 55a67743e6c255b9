// Runs inside Chromium, among the page's own scripts, as its own source text.

/** Keeps the fields at which Chromium would show a person its bubble, and points them out when the page is next asked. */
export function installValidation(signal) {
  const MOST_FIELDS = 5;
  const { apply } = Reflect;
  const fields = new Set();
  let quietChecks = 0;

  const quietly = {
    apply(check, self, args) {
      quietChecks++;
      try {
        return apply(check, self, args);
      } finally {
        quietChecks--;
      }
    },
  };
  for (const { prototype } of [HTMLFormElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, ElementInternals]) {
    prototype.checkValidity = new Proxy(prototype.checkValidity, quietly);
  }
  const { addEventListener: listen } = EventTarget.prototype;
  const keep = ({ isTrusted, target }) => isTrusted && quietChecks === 0 && fields.size < MOST_FIELDS && fields.add(target);
  addEventListener("invalid", keep, true);
  // The event does not leave a shadow tree.
  Element.prototype.attachShadow = new Proxy(Element.prototype.attachShadow, {
    apply(attach, self, args) {
      const root = apply(attach, self, args);
      apply(listen, root, ["invalid", keep, true]);
      return root;
    },
  });
  addEventListener(signal, () => {
    for (const field of fields) field.dispatchEvent(new Event(`${signal}invalid`, { composed: true }));
    fields.clear();
  });
}
