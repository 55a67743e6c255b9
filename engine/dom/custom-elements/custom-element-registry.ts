import type { Window } from "../../html/window/window.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { GuestValue } from "../../webidl/guest-value.ts";
import { PagePromise } from "../../webidl/page-promise.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { elementClassFor } from "../create-element.ts";
import { HTML_NS } from "../namespaces.ts";
import { isElement } from "../node-types.ts";
import type { Node } from "../node.ts";
import { shadowIncludingFollowing } from "../tree.ts";
import { FORM_CALLBACKS, isCustomElementName, LIFECYCLE_CALLBACKS, type CallbackName, type CustomElementDefinition } from "./definition.ts";
import { enqueueUpgrade, tryUpgrade } from "./reactions.ts";

const notSupported = (message: string): DOMException => new DOMException(message, "NotSupportedError");

// https://html.spec.whatwg.org/multipage/custom-elements.html#customelementregistry
export class CustomElementRegistry extends PlatformObject {
  private readonly window: Window;
  private readonly awaited = new Map<string, PagePromise<GuestValue>>();
  private isDefining = false;

  constructor(window: Window) {
    super();
    this.window = window;
  }

  static construct(): never {
    throw new TypeError("Illegal constructor");
  }

  define(name: string, elementConstructor: GuestValue, options: { extends?: string }): void {
    if (!elementConstructor.constructible) throw new TypeError("A custom element needs a constructor.");
    validateCustomName(name);
    if (this.get(name)) throw notSupported(`The name "${name}" has already been used with this registry.`);
    if (this.getName(elementConstructor)) throw notSupported("This constructor has already been used with this registry.");
    const localName = options.extends ?? name;
    if (
      options.extends !== undefined &&
      (isCustomElementName(localName) || elementClassFor(HTML_NS, localName) === elementClassFor(HTML_NS, "*"))
    ) {
      throw notSupported(`"${localName}" is not an element that can be extended.`);
    }
    if (this.isDefining) throw notSupported("Another element is being defined.");

    this.isDefining = true;
    let definition: CustomElementDefinition;
    try {
      definition = readDefinition(name, localName, elementConstructor);
    } finally {
      this.isDefining = false;
    }
    this.window.elementDefinitions.set(name, definition);
    this.upgradeCandidates(definition);
    this.awaited.get(name)?.resolve(elementConstructor);
    this.awaited.delete(name);
  }

  get(name: string): GuestValue | undefined {
    return this.window.elementDefinitions.get(name)?.elementConstructor;
  }

  getName(elementConstructor: GuestValue): string | null {
    return definitionOf(this.window, elementConstructor)?.name ?? null;
  }

  whenDefined(name: string): PagePromise<GuestValue> {
    validateCustomName(name);
    const defined = this.get(name);
    if (defined) return PagePromise.resolved(defined);
    if (!this.awaited.has(name)) this.awaited.set(name, new PagePromise());
    return this.awaited.get(name)!;
  }

  upgrade(root: Node): void {
    for (let node: Node | null = root; node; node = shadowIncludingFollowing(node, root)) if (isElement(node)) tryUpgrade(node);
  }

  private upgradeCandidates(definition: CustomElementDefinition): void {
    const { document } = this.window;
    for (let node: Node | null = document; node; node = shadowIncludingFollowing(node, document)) {
      if (!isElement(node) || node.customState !== "undefined" || node.localName !== definition.localName) continue;
      if (definition.name === definition.localName || node.isValue === definition.name) enqueueUpgrade(node, definition);
    }
  }
}

export function definitionOf(window: Window, elementConstructor: GuestValue): CustomElementDefinition | undefined {
  for (const definition of window.elementDefinitions.values()) if (definition.elementConstructor.is(elementConstructor)) return definition;
  return undefined;
}

function validateCustomName(name: string): void {
  if (!isCustomElementName(name)) throw new DOMException(`"${name}" is not a valid custom element name.`, "SyntaxError");
}

function readDefinition(name: string, localName: string, elementConstructor: GuestValue): CustomElementDefinition {
  const prototype = elementConstructor.get("prototype");
  if (!(prototype instanceof GuestValue)) throw new TypeError("The constructor's prototype is not an object.");
  const callbacks = readCallbacks(prototype, LIFECYCLE_CALLBACKS);
  const observed = callbacks.attributeChangedCallback ? readStrings(elementConstructor, "observedAttributes") : [];
  const disabled = readStrings(elementConstructor, "disabledFeatures");
  const formAssociated = Boolean(elementConstructor.get("formAssociated"));
  return {
    name,
    localName,
    elementConstructor,
    observedAttributes: new Set(observed),
    callbacks: { ...callbacks, ...(formAssociated && readCallbacks(prototype, FORM_CALLBACKS)) },
    constructionStack: [],
    formAssociated,
    disablesInternals: disabled.includes("internals"),
    disablesShadow: disabled.includes("shadow"),
  };
}

function readCallbacks(prototype: GuestValue, names: readonly CallbackName[]): CustomElementDefinition["callbacks"] {
  const callbacks: CustomElementDefinition["callbacks"] = {};
  for (const name of names) {
    const value = prototype.get(name);
    if (value instanceof GuestValue && value.callable) callbacks[name] = value;
    else if (value !== undefined) throw new TypeError(`${name} is not a function.`);
  }
  return callbacks;
}

function readStrings(object: GuestValue, name: string): string[] {
  const value = object.get(name);
  if (value === undefined) return [];
  if (!(value instanceof GuestValue)) throw new TypeError(`${name} is not iterable.`);
  return value.convert("sequence<DOMString>") as string[];
}
