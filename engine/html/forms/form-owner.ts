// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#association-of-controls-and-forms
// An owner is worked out when asked for, so that no change to the tree has to be followed up.
import { elementById } from "../../dom/element-names.ts";
import type { Element } from "../../dom/element.ts";
import { isHtml, isHtmlElement } from "../../dom/node-types.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { filterDescendants, findAncestor } from "../../dom/tree.ts";
import type { HTMLElement } from "../elements/html-element.ts";
import type { HTMLFormElement } from "../elements/html-form-element.ts";

/** Until a document has a control that may lie outside its form, a form need only search itself. */
const strayControlsOf = perDocument(() => ({ exist: false }));

const isForm = (element: Element): element is HTMLFormElement => isHtml(element, "form");

export function formOwner(control: HTMLElement): HTMLFormElement | null {
  if (control.parserForm?.treeRoot === control.treeRoot) return control.parserForm;
  const id = control.isConnected && control.formControl ? control.attr("form") : null;
  if (id === null) return findAncestor(control, isForm);
  const element = elementById(control.treeRoot, id);
  return element && isForm(element) ? element : null;
}

/** Call when a control has moved, or its `form` attribute has changed. */
export function reviewAssociation(control: HTMLElement): void {
  const { parserForm } = control;
  const hasAttribute = control.hasAttr("form");
  if (parserForm && (hasAttribute || parserForm.treeRoot !== control.treeRoot || parserForm === findAncestor(control, isForm))) {
    control.parserForm = undefined;
  }
  if (hasAttribute || control.parserForm) strayControlsOf(control.nodeDocument).exist = true;
}

/** The elements that belong to a form and pass the test, in tree order. */
export function ownedBy(form: HTMLFormElement, test: (element: HTMLElement) => boolean): HTMLElement[] {
  const root = strayControlsOf(form.nodeDocument).exist ? form.treeRoot : form;
  return filterDescendants(
    root,
    (element): element is HTMLElement => isHtmlElement(element) && test(element) && formOwner(element) === form,
  );
}
