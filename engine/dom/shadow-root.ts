import type { HTMLSlotElement } from "../html/elements/html-slot-element.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { isCustomElementName, lookUpDefinition } from "./custom-elements/definition.ts";
import { DocumentFragment } from "./document-fragment.ts";
import type { Element } from "./element.ts";
import type { EventTarget } from "./events/event-target.ts";
import type { Event } from "./events/event.ts";
import { remove } from "./mutation.ts";
import { isHtmlElement } from "./node-types.ts";
import type { Node } from "./node.ts";

export interface ShadowRootInit {
  mode: "open" | "closed";
  delegatesFocus?: boolean;
  slotAssignment?: "named" | "manual";
  clonable?: boolean;
  serializable?: boolean;
}

const HOST_NAMES = new Set("article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span".split(" "));

// Other standards add members to ShadowRoot in:
// - html/document/accessors.ts

// https://dom.spec.whatwg.org/#interface-shadowroot
export class ShadowRoot extends DocumentFragment {
  readonly host: Element;
  readonly mode: "open" | "closed";
  readonly delegatesFocus: boolean;
  readonly slotAssignment: "named" | "manual";
  readonly clonable: boolean;
  readonly serializable: boolean;
  isDeclarative = false;
  availableToInternals: boolean;
  /** The slots of this tree, in tree order. slots.ts keeps it. */
  slotElements: HTMLSlotElement[] = [];

  constructor(host: Element, init: ShadowRootInit) {
    super(host.nodeDocument, host);
    this.host = host;
    this.mode = init.mode;
    this.delegatesFocus = init.delegatesFocus ?? false;
    this.slotAssignment = init.slotAssignment ?? "named";
    this.clonable = init.clonable ?? false;
    this.serializable = init.serializable ?? false;
    this.isConnected = host.isConnected;
    this.availableToInternals = host.customState === "precustomized" || host.customState === "custom";
  }

  override parentForEvent(event: Event): EventTarget | null {
    return !event.composed && (event.path[0].target as Node).treeRoot === this ? null : this.host;
  }
}

// https://dom.spec.whatwg.org/#concept-attach-a-shadow-root
export function attachShadowRoot(element: Element, init: ShadowRootInit): ShadowRoot {
  const document = element.nodeDocument;
  if (!canHostShadow(element)) throw new DOMException("This element does not support attachShadow.", "NotSupportedError");
  const current = element.attachedShadow;
  if (current) {
    if (!current.isDeclarative || current.mode !== init.mode) {
      throw new DOMException("This element already has a shadow root.", "NotSupportedError");
    }
    while (current.firstChild) remove(current.firstChild);
    current.isDeclarative = false;
    return current;
  }
  const shadow = new ShadowRoot(element, init);
  element.attachedShadow = shadow;
  document.hasShadowRoots = true;
  if (shadow.isConnected) document.connectedCount++;
  element.stateChanged();
  return shadow;
}

function canHostShadow(element: Element): boolean {
  if (!isHtmlElement(element) || !(HOST_NAMES.has(element.localName) || isCustomElementName(element.localName))) return false;
  return !lookUpDefinition(element.nodeDocument, element.localName, element.isValue)?.disablesShadow;
}
