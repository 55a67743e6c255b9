import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { DOMPoint, type PointInit } from "./dom-point.ts";
import * as math from "./matrix.ts";
import type { Matrix, MatrixInit } from "./matrix.ts";

function matrixFrom(init: string | number[] | undefined): Matrix {
  if (Array.isArray(init)) {
    if (init.length !== 6 && init.length !== 16) throw new TypeError("A matrix takes 6 or 16 numbers.");
    return init.length === 6 ? math.fromAffine(init) : init;
  }
  const matrix = math.parseTransform(init ?? "");
  if (!matrix) throw new DOMException(`'${init}' is not a list of transforms.`, "SyntaxError");
  return matrix;
}

// https://drafts.fxtf.org/geometry/#DOMMatrix
export class DOMMatrixReadOnly extends PlatformObject {
  cells: Matrix;
  // The static block defines these.
  declare a: number;
  declare b: number;
  declare c: number;
  declare d: number;
  declare e: number;
  declare f: number;
  declare m11: number;
  declare m12: number;
  declare m13: number;
  declare m14: number;
  declare m21: number;
  declare m22: number;
  declare m23: number;
  declare m24: number;
  declare m31: number;
  declare m32: number;
  declare m33: number;
  declare m34: number;
  declare m41: number;
  declare m42: number;
  declare m43: number;
  declare m44: number;

  static {
    for (const [name, at] of math.CELLS) {
      Object.defineProperty(this.prototype, name, {
        get(this: DOMMatrixReadOnly) {
          return this.cells[at];
        },
        set(this: DOMMatrixReadOnly, value: number) {
          this.cells[at] = value;
        },
      });
    }
  }

  constructor(init?: string | number[]) {
    super();
    this.cells = matrixFrom(init);
  }

  static fromMatrix(init: MatrixInit = {}): DOMMatrixReadOnly {
    return new DOMMatrixReadOnly(math.matrixFromInit(init));
  }

  get is2D(): boolean {
    return math.isAffine(this.cells);
  }

  get isIdentity(): boolean {
    return math.identity().every((value, at) => value === this.cells[at]);
  }

  multiply(other: MatrixInit): DOMMatrix {
    return new DOMMatrix(this.cells).multiplySelf(other);
  }

  translate(x: number, y: number, z: number): DOMMatrix {
    return new DOMMatrix(this.cells).translateSelf(x, y, z);
  }

  scale(x: number, y?: number, z?: number, ...origin: number[]): DOMMatrix {
    return new DOMMatrix(this.cells).scaleSelf(x, y, z, ...origin);
  }

  rotate(x: number, y?: number, z?: number): DOMMatrix {
    return new DOMMatrix(this.cells).rotateSelf(x, y, z);
  }

  scaleNonUniform(x: number, y: number): DOMMatrix {
    return this.scale(x, y);
  }

  skewX(degrees: number): DOMMatrix {
    return new DOMMatrix(this.cells).skewXSelf(degrees);
  }

  skewY(degrees: number): DOMMatrix {
    return new DOMMatrix(this.cells).skewYSelf(degrees);
  }

  flipX(): DOMMatrix {
    return this.scale(-1, 1);
  }

  flipY(): DOMMatrix {
    return this.scale(1, -1);
  }

  inverse(): DOMMatrix {
    return new DOMMatrix(math.inverse(this.cells));
  }

  transformPoint({ x = 0, y = 0, z = 0, w = 1 }: PointInit = {}): DOMPoint {
    return new DOMPoint(...math.transform(this.cells, [x, y, z, w]));
  }

  toFloat32Array(): Float32Array {
    return Float32Array.from(this.cells);
  }

  toFloat64Array(): Float64Array {
    return Float64Array.from(this.cells);
  }

  override toString(): string {
    return math.serializeMatrix(this.cells);
  }
}

export class DOMMatrix extends DOMMatrixReadOnly {
  static override fromMatrix(init: MatrixInit = {}): DOMMatrix {
    return new DOMMatrix(math.matrixFromInit(init));
  }

  multiplySelf(other: MatrixInit = {}): DOMMatrix {
    return this.append(math.matrixFromInit(other));
  }

  preMultiplySelf(other: MatrixInit = {}): DOMMatrix {
    return this.become(math.product(math.matrixFromInit(other), this.cells));
  }

  translateSelf(x: number, y: number, z: number): DOMMatrix {
    return this.append(math.translation(x, y, z));
  }

  scaleSelf(x: number, y?: number, z?: number, ...origin: number[]): DOMMatrix {
    return this.append(math.translation(...origin), math.scaling(x, y, z), math.translation(...origin.map((value) => -value)));
  }

  /** One angle alone is about the z axis. */
  rotateSelf(x: number, y?: number, z?: number): DOMMatrix {
    const degrees = y === undefined && z === undefined ? [0, 0, x] : [x, y ?? 0, z ?? 0];
    return this.append(...[2, 1, 0].map((axis) => math.rotation(axis, math.toRadians(degrees[axis]))));
  }

  skewXSelf(degrees: number): DOMMatrix {
    return this.append(math.skewing(math.toRadians(degrees), 0));
  }

  skewYSelf(degrees: number): DOMMatrix {
    return this.append(math.skewing(0, math.toRadians(degrees)));
  }

  invertSelf(): DOMMatrix {
    return this.become(math.inverse(this.cells));
  }

  setMatrixValue(text: string): DOMMatrix {
    return this.become(matrixFrom(text));
  }

  private append(...steps: Matrix[]): DOMMatrix {
    return this.become(steps.reduce(math.product, this.cells));
  }

  private become(cells: Matrix): DOMMatrix {
    return Object.assign(this, { cells });
  }
}
