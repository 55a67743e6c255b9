import { Document } from "../../dom/document.ts";

/** A page is always in view. */
export class VisibilityPartial extends Document {
  // https://html.spec.whatwg.org/multipage/interaction.html#page-visibility
  get hidden(): boolean {
    return this.defaultView === null;
  }

  get visibilityState(): string {
    return this.hidden ? "hidden" : "visible";
  }
}
