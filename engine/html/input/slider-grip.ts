// A native slider follows the pointer for as long as the button is down.
import type { Point } from "../../../base/geometry/points.ts";
import { computedValue } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import { isHtml } from "../../dom/node-types.ts";
import { rectOf } from "../../layout/queries.ts";
import type { HTMLInputElement } from "../elements/html-input-element.ts";

/** In pixels. Its middle stays half of this from either end. */
const THUMB = 16;

export const isSlider = (element: Element): element is HTMLInputElement => isHtml(element, "input") && element.type === "range";

export class SliderGrip {
  private readonly slider: HTMLInputElement;
  private readonly before: string;

  /** A press beside the thumb brings it there. */
  constructor(slider: HTMLInputElement, point: Point) {
    this.slider = slider;
    this.before = slider.value;
    const { min, max } = slider.allowedSteps!;
    const { along, length } = this.placeOf(point);
    if (Math.abs(along - (length * (Number(slider.value) - min)) / (max - min)) > THUMB / 2) this.moveTo(point);
  }

  moveTo(point: Point): void {
    const { slider } = this;
    const { along, length } = this.placeOf(point);
    if (!isSlider(slider) || slider.isDisabled || length <= 0) return;
    const [{ min, max }, last] = [slider.allowedSteps!, slider.value];
    slider.value = String(min + ((max - min) * along) / length);
    if (slider.value !== last) fireEvent(slider, "input", { bubbles: true, composed: true });
  }

  release(): void {
    if (this.slider.value !== this.before) fireEvent(this.slider, "change", { bubbles: true });
  }

  /** On the way that the thumb can go, from its lowest value. */
  private placeOf(point: Point): { along: number; length: number } {
    const { x, y, width, height } = rectOf(this.slider);
    const isUpright = computedValue(this.slider, "writing-mode") !== "horizontal-tb";
    const [from, length] = isUpright ? [point.y - y - THUMB / 2, height - THUMB] : [point.x - x - THUMB / 2, width - THUMB];
    return { along: computedValue(this.slider, "direction") === "rtl" ? length - from : from, length };
  }
}
