// 4 by 4 matrices as 16 numbers, column by column. https://drafts.csswg.org/css-transforms-2/#mathematical-description
import type { Size } from "../../layout/geometry.ts";
import { splitComponents, splitOnCommas } from "../syntax/scan.ts";
import { parseLength, resolveLength } from "../values/length.ts";

export type Matrix = number[];

const RADIANS: Readonly<Record<string, number>> = { "": Math.PI / 180, deg: Math.PI / 180, rad: 1, grad: Math.PI / 200, turn: Math.PI * 2 };

export const fromAffine = ([a, b, c, d, e, f]: number[]): Matrix => [a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, e, f, 0, 1];
export const identity = (): Matrix => fromAffine([1, 0, 0, 1, 0, 0]);
export const translation = (x = 0, y = 0, z = 0): Matrix => identity().toSpliced(12, 3, x, y, z);
export const scaling = (x = 1, y = x, z = 1): Matrix => fromAffine([x, 0, 0, y, 0, 0]).with(10, z);
export const skewing = (x: number, y: number): Matrix => fromAffine([1, Math.tan(y), Math.tan(x), 1, 0, 0]);
export const toRadians = (degrees: number): number => degrees * RADIANS.deg;

/** About the axis 0 (x), 1 (y) or 2 (z). */
export function rotation(axis: number, radians: number): Matrix {
  const [first, second] = [(axis + 1) % 3, (axis + 2) % 3];
  const matrix = identity();
  matrix[first * 5] = matrix[second * 5] = Math.cos(radians);
  matrix[first * 4 + second] = Math.sin(radians);
  matrix[second * 4 + first] = 0 - Math.sin(radians);
  return matrix;
}

export function transform(matrix: Matrix, vector: number[]): number[] {
  return [0, 1, 2, 3].map((row) => vector.reduce((sum, value, column) => sum + matrix[column * 4 + row] * value, 0));
}

export function product(left: Matrix, right: Matrix): Matrix {
  return [0, 4, 8, 12].flatMap((start) => transform(left, right.slice(start, start + 4)));
}

/** By cofactors. All NaN if there is no inverse. */
export function inverse(matrix: Matrix): Matrix {
  const cofactor = (column: number, row: number): number => {
    const [a, b, c, d, e, f, g, h, i] = matrix.filter((_, at) => at >> 2 !== column && at % 4 !== row);
    return (a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)) * ((column + row) % 2 ? -1 : 1);
  };
  const determinant = [0, 1, 2, 3].reduce((sum, row) => sum + matrix[row] * cofactor(0, row), 0);
  return matrix.map((_, at) => (determinant === 0 ? NaN : cofactor(at % 4, at >> 2) / determinant + 0));
}

export const isAffine = (matrix: Matrix): boolean => fromAffine(affinePart(matrix)).every((value, at) => value === matrix[at]);
export const affinePart = (matrix: Matrix): number[] => [0, 1, 4, 5, 12, 13].map((at) => matrix[at]);

export function serializeMatrix(matrix: Matrix): string {
  return isAffine(matrix) ? `matrix(${affinePart(matrix).join(", ")})` : `matrix3d(${matrix.join(", ")})`;
}

/** Null if the text is not a list of transform functions. Percentages need the size of a box. */
export function parseTransform(text: string, size?: Size): Matrix | null {
  const steps = text.trim() === "none" ? [] : splitComponents(text).map((step) => parseFunction(step, size));
  const matrix = steps.every((step) => step !== null) ? steps.reduce(product, identity()) : null;
  return matrix?.every(Number.isFinite) ? matrix : null;
}

function parseFunction(text: string, size?: Size): Matrix | null {
  const [, name, axis, list = ""] =
    text.toLowerCase().match(/^(matrix|translate|scale|rotate|skew|perspective)([xyz]|3d)?\((.*)\)$/s) ?? [];
  const given = splitOnCommas(list);
  const index = "xyz".indexOf(axis);
  const along = (rest: string): string[] => (index < 0 ? given : [rest, rest, rest].with(index, given[0]));
  if (name === "matrix") return given.length === 6 ? fromAffine(given.map(Number)) : given.length === 16 ? given.map(Number) : null;
  if (name === "translate") return translation(...along("0").map((value, at) => toPixels(value, [size?.width, size?.height][at])));
  if (name === "scale") return scaling(...along("1").map((value) => parseFloat(value) / (value.endsWith("%") ? 100 : 1)));
  if (name === "skew") return skewing(toAngle(along("0")[0]), toAngle(along("0")[1]));
  if (name === "perspective") return identity().with(11, -1 / Math.max(1, toPixels(list)) || 0);
  if (name === "rotate" && axis === "3d") return rotationAbout(given.slice(0, 3).map(Number), toAngle(given[3]));
  return name === "rotate" ? rotation(index < 0 ? 2 : index, toAngle(given[0])) : null;
}

const toAngle = (value = "0"): number => parseFloat(value) * RADIANS[value.match(/[a-z]*$/)![0]];

function toPixels(value: string, basis?: number): number {
  const length = parseLength(value);
  return length && (length.percent === null || basis !== undefined) ? resolveLength(length, basis ?? 0) : NaN;
}

// https://drafts.csswg.org/css-transforms-2/#Rotate3dDefined
function rotationAbout(vector: number[], radians: number): Matrix {
  const unit = vector.map((value) => value / Math.hypot(...vector));
  if (!unit.every(Number.isFinite)) return identity();
  return identity().map((value, at) => {
    const [column, row] = [at >> 2, at % 4];
    if (column === 3 || row === 3) return value;
    const turn = column === row ? Math.cos(radians) : unit[3 - column - row] * Math.sin(radians) * ((column + 1) % 3 === row ? 1 : -1);
    return turn + unit[column] * unit[row] * (1 - Math.cos(radians));
  });
}

export type MatrixInit = Partial<Record<string, number | boolean>>;

/** The names of a matrix's cells, `m11` to `m44` and `a` to `f`, with their indexes. */
export const CELLS = new Map<string, number>([
  ...identity().map((_, at): [string, number] => [`m${(at >> 2) + 1}${(at % 4) + 1}`, at]),
  ...affinePart([...identity().keys()]).map((at, letter): [string, number] => ["abcdef"[letter], at]),
]);

export function matrixFromInit(init: MatrixInit): Matrix {
  const matrix = identity();
  for (const [name, at] of CELLS) if (typeof init[name] === "number") matrix[at] = init[name];
  return matrix;
}
