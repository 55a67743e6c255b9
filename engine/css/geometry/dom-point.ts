import { PlatformObject } from "../../webidl/platform-object.ts";
import { matrixFromInit, transform, type MatrixInit } from "./matrix.ts";

export type PointInit = Partial<Record<"x" | "y" | "z" | "w", number>>;

// https://drafts.fxtf.org/geometry/#DOMPoint
export class DOMPointReadOnly extends PlatformObject {
  x: number;
  y: number;
  z: number;
  w: number;

  constructor(x = 0, y = 0, z = 0, w = 1) {
    super();
    [this.x, this.y, this.z, this.w] = [x, y, z, w];
  }

  static fromPoint({ x, y, z, w }: PointInit = {}): DOMPointReadOnly {
    return new DOMPointReadOnly(x, y, z, w);
  }

  matrixTransform(matrix: MatrixInit = {}): DOMPoint {
    return new DOMPoint(...transform(matrixFromInit(matrix), [this.x, this.y, this.z, this.w]));
  }
}

export class DOMPoint extends DOMPointReadOnly {
  static override fromPoint({ x, y, z, w }: PointInit = {}): DOMPoint {
    return new DOMPoint(x, y, z, w);
  }
}
