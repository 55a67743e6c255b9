import { DOMException } from "../webidl/dom-exception.ts";
import { PlatformObject } from "../webidl/platform-object.ts";

/** By the `SVG_ANGLETYPE_…` constants, of which 0 is no unit. */
const UNITS = [null, "", "deg", "rad", "grad"];
const DEGREES = [1, 1, 1, 180 / Math.PI, 0.9];

/**
 * Pages take its presence for the sign that a browser has SVG.
 * https://svgwg.org/svg2-draft/types.html#InterfaceSVGAngle
 */
export class SVGAngle extends PlatformObject {
  unitType = 1;
  valueInSpecifiedUnits = 0;

  get value(): number {
    return this.valueInSpecifiedUnits * DEGREES[this.unitType];
  }

  set value(degrees: number) {
    this.newValueSpecifiedUnits(1, degrees);
  }

  get valueAsString(): string {
    return `${this.valueInSpecifiedUnits}${UNITS[this.unitType]}`;
  }

  set valueAsString(text: string) {
    const [, number, unit] = /^([-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?)(deg|rad|grad|)$/.exec(text.trim().toLowerCase()) ?? [];
    if (!number) throw new DOMException(`'${text}' is not an angle.`, "SyntaxError");
    this.newValueSpecifiedUnits(UNITS.indexOf(unit), Number(number));
  }

  newValueSpecifiedUnits(unitType: number, value: number): void {
    if (UNITS[unitType] == null) throw new DOMException("There is no such unit.", "NotSupportedError");
    [this.unitType, this.valueInSpecifiedUnits] = [unitType, value];
  }

  convertToSpecifiedUnits(unitType: number): void {
    this.newValueSpecifiedUnits(unitType, this.value / DEGREES[unitType]);
  }
}
