// https://html.spec.whatwg.org/multipage/input.html#common-input-element-apis
import { DOMException } from "../../../webidl/dom-exception.ts";
import type { GuestValue } from "../../../webidl/guest-value.ts";
import { HTMLInputElement } from "../../elements/html-input-element.ts";

function notApplicable(input: HTMLInputElement, member: string): DOMException {
  return new DOMException(`${member} does not apply to this input of type '${input.type}'.`, "InvalidStateError");
}

function step(input: HTMLInputElement, count: number, direction: "up" | "down"): void {
  const { allowedSteps, inputType } = input;
  if (!inputType.scale || !allowedSteps?.step) throw notApplicable(input, "Stepping");
  const value = allowedSteps.advance(inputType.scale.parse(input.value), count, direction);
  if (value !== null) input.value = inputType.scale.format(value);
}

export class NumericInputPartial extends HTMLInputElement {
  get valueAsNumber(): number {
    return this.inputType.scale?.parse(this.value) ?? NaN;
  }

  set valueAsNumber(value: number) {
    const { scale } = this.inputType;
    if (Math.abs(value) === Infinity) throw new TypeError("The value must be finite.");
    if (!scale) throw notApplicable(this, "valueAsNumber");
    this.value = Number.isNaN(value) ? "" : scale.format(value);
  }

  get valueAsDate(): Date | null {
    const { scale } = this.inputType;
    const value = scale?.parse(this.value) ?? null;
    return scale?.date && value !== null ? new Date(scale.date.toTime(value)) : null;
  }

  set valueAsDate(date: GuestValue | null) {
    const { scale } = this.inputType;
    if (!scale?.date) throw notApplicable(this, "valueAsDate");
    const time = date === null ? NaN : (date.scope.agent.callHelper(date.scope, "timeOfDate", date) as number);
    this.value = Number.isNaN(time) ? "" : scale.format(scale.date.fromTime(time));
  }

  stepUp(count: number): void {
    step(this, count, "up");
  }

  stepDown(count: number): void {
    step(this, count, "down");
  }
}
