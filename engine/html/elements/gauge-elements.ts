import type { NodeList } from "../../dom/collections/node-list.ts";
import { parseDouble } from "../../../base/strings.ts";
import { labelListOf } from "../forms/labels.ts";
import { HTMLElement } from "./html-element.ts";

abstract class GaugeElement extends HTMLElement {
  override get isLabelable(): boolean {
    return true;
  }

  get labels(): NodeList {
    return labelListOf(this);
  }

  protected numberWithin(name: string, fallback: number, low: number, high: number): number {
    return Math.min(Math.max(parseDouble(this.attr(name)) ?? fallback, low), high);
  }
}

// https://html.spec.whatwg.org/multipage/form-elements.html#the-progress-element
export class HTMLProgressElement extends GaugeElement {
  static override readonly tags = ["progress"];

  private get ceiling(): number {
    return this.numberWithin("max", 1, 0, Infinity) || 1;
  }

  get value(): number {
    return this.numberWithin("value", 0, 0, this.ceiling);
  }

  get position(): number {
    return this.hasAttr("value") ? this.value / this.ceiling : -1;
  }

  override matchesState(pseudoClass: string): boolean {
    return pseudoClass === "indeterminate" ? !this.hasAttr("value") : super.matchesState(pseudoClass);
  }
}

// https://html.spec.whatwg.org/multipage/form-elements.html#the-meter-element
export class HTMLMeterElement extends GaugeElement {
  static override readonly tags = ["meter"];

  get min(): number {
    return parseDouble(this.attr("min")) ?? 0;
  }

  get max(): number {
    return this.numberWithin("max", 1, this.min, Infinity);
  }

  get value(): number {
    return this.numberWithin("value", 0, this.min, this.max);
  }

  get low(): number {
    return this.numberWithin("low", this.min, this.min, this.max);
  }

  get high(): number {
    return this.numberWithin("high", this.max, this.low, this.max);
  }

  get optimum(): number {
    return this.numberWithin("optimum", (this.min + this.max) / 2, this.min, this.max);
  }
}
