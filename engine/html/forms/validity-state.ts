import { PlatformObject } from "../../webidl/platform-object.ts";
import { FLAWS, type FormControl } from "./validation.ts";

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#validitystate
export class ValidityState extends PlatformObject {
  declare readonly valueMissing: boolean;
  declare readonly typeMismatch: boolean;
  declare readonly patternMismatch: boolean;
  declare readonly tooLong: boolean;
  declare readonly tooShort: boolean;
  declare readonly rangeUnderflow: boolean;
  declare readonly rangeOverflow: boolean;
  declare readonly stepMismatch: boolean;
  declare readonly badInput: boolean;
  declare readonly customError: boolean;
  private readonly control: FormControl;

  static {
    for (const flaw of FLAWS) {
      Object.defineProperty(this.prototype, flaw, {
        get(this: ValidityState): boolean {
          return this.control.flaws()[flaw] !== undefined;
        },
      });
    }
  }

  constructor(control: FormControl) {
    super();
    this.control = control;
  }

  get valid(): boolean {
    return Object.values(this.control.flaws()).every((message) => message === undefined);
  }
}
