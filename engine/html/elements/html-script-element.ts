import { childText } from "../../dom/tree.ts";
import { prepareScript, type ScriptElement } from "../scripting/prepare-script.ts";
import { HTMLElement } from "./html-element.ts";
import { isTemplateDocument } from "./html-template-element.ts";

// https://html.spec.whatwg.org/multipage/scripting.html#htmlscriptelement
export class HTMLScriptElement extends HTMLElement implements ScriptElement {
  static override readonly tags = ["script"];

  hasStarted = false;
  isParserInserted = false;
  forcesAsync = true;
  startLine: number | undefined;

  static supports(type: string): boolean {
    return type === "classic" || type === "module" || type === "importmap";
  }

  get async(): boolean {
    return this.forcesAsync || this.hasAttr("async");
  }

  set async(value: boolean) {
    this.forcesAsync = false;
    this.setAttr("async", value ? "" : null);
  }

  get text(): string {
    return childText(this);
  }

  set text(value: string) {
    this.textContent = value;
  }

  override parserCreated(forFragment: boolean): void {
    this.isParserInserted = true;
    this.forcesAsync = false;
    this.hasStarted = forFragment || !(this.nodeDocument.parser || isTemplateDocument(this.nodeDocument));
  }

  override cloningSteps(copy: this, subtree: boolean): void {
    super.cloningSteps(copy, subtree);
    copy.hasStarted = this.hasStarted;
  }

  override postConnectionSteps(): void {
    super.postConnectionSteps();
    this.prepareUnlessParsed();
  }

  override childrenChangedSteps(byRemoval?: boolean): void {
    super.childrenChangedSteps(byRemoval);
    if (!byRemoval) this.prepareUnlessParsed();
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name === "async" && value !== null) this.forcesAsync = false;
    if (name === "src" && value !== null) this.prepareUnlessParsed();
  }

  private prepareUnlessParsed(): void {
    if (this.isConnected && !this.isParserInserted) prepareScript(this);
  }
}
