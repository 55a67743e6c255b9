// Enumerated attributes that are not of one element alone. Each shows only on the interfaces whose IDL lists it.
import { splitOnWhitespace } from "../../../base/strings.ts";
import { crossOriginOf, FORM_ENCTYPES, FORM_METHODS, keywordOf, referrerPolicyOf } from "../keywords.ts";
import { HTMLElement } from "./html-element.ts";

// https://fetch.spec.whatwg.org/#concept-potential-destination
const DESTINATIONS = splitOnWhitespace(`audio audioworklet document embed fetch font frame iframe image json manifest object paintworklet
  report script serviceworker sharedworker style track video worker xslt`);

export class SharedAttributesPartial extends HTMLElement {
  get crossOrigin(): string | null {
    return crossOriginOf(this);
  }

  set crossOrigin(value: string | null) {
    this.setAttr("crossorigin", value);
  }

  get referrerPolicy(): string {
    return referrerPolicyOf(this);
  }

  set referrerPolicy(value: string) {
    this.setAttr("referrerpolicy", value);
  }

  get fetchPriority(): string {
    return keywordOf(this, "fetchpriority", ["high", "low"], "auto");
  }

  set fetchPriority(value: string) {
    this.setAttr("fetchpriority", value);
  }

  get loading(): string {
    return keywordOf(this, "loading", ["lazy"], "eager");
  }

  set loading(value: string) {
    this.setAttr("loading", value);
  }

  get as(): string {
    return keywordOf(this, "as", DESTINATIONS, "");
  }

  set as(value: string) {
    this.setAttr("as", value);
  }

  get formEnctype(): string {
    return keywordOf(this, "formenctype", FORM_ENCTYPES, "", FORM_ENCTYPES[0]);
  }

  set formEnctype(value: string) {
    this.setAttr("formenctype", value);
  }

  get formMethod(): string {
    return keywordOf(this, "formmethod", FORM_METHODS, "", "get");
  }

  set formMethod(value: string) {
    this.setAttr("formmethod", value);
  }

  get popoverTargetAction(): string {
    return keywordOf(this, "popovertargetaction", ["show", "hide"], "toggle");
  }

  set popoverTargetAction(value: string) {
    this.setAttr("popovertargetaction", value);
  }
}
