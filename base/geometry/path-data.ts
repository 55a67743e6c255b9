// https://svgwg.org/svg2-draft/paths.html#PathData. A path is drawn as far as its first error.
import { bounded, ORIGIN, type Point, towards } from "./points.ts";
import type { Pen } from "./pen.ts";

const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/gi;
const ARGUMENT_COUNTS: Readonly<Record<string, number>> = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7, z: 0 };
const NEXT_COMMAND = /\s*([achlmqstvz])/iy;
const NEXT_NUMBER = new RegExp(`[\\s,]*(${NUMBER.source})`, "iy");
/** An arc's flags need nothing between them. */
const NEXT_FLAG = /[\s,]*([01])/y;

function* commandsIn(data: string): Generator<[command: string, numbers: number[]]> {
  let at = 0;
  const read = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const found = pattern.exec(data)?.[1];
    if (found) at = pattern.lastIndex;
    return found;
  };
  for (let command = read(NEXT_COMMAND); command;) {
    const [kind, numbers] = [command.toLowerCase(), [] as number[]];
    while (numbers.length < ARGUMENT_COUNTS[kind]) {
      const number = read(kind === "a" && (numbers.length === 3 || numbers.length === 4) ? NEXT_FLAG : NEXT_NUMBER);
      if (!number) return;
      numbers.push(bounded(Number(number)));
    }
    yield [command, numbers];
    command = read(NEXT_COMMAND) ?? (kind === "z" ? undefined : command === "M" ? "L" : command === "m" ? "l" : command);
  }
}

export function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map((number) => bounded(Number(number)));
}

export function drawLines(numbers: number[], isClosed: boolean, pen: Pen): void {
  if (numbers.length < 2) return;
  const start = { x: numbers[0], y: numbers[1] };
  pen.moveTo(start);
  for (let at = 2; at + 1 < numbers.length; at += 2) pen.lineTo({ x: numbers[at], y: numbers[at + 1] });
  if (isClosed) pen.lineTo(start);
}

export function drawEllipse(centre: Point, radii: Point, pen: Pen): void {
  const [left, right] = [-radii.x, radii.x].map((reach) => ({ x: centre.x + reach, y: centre.y }));
  pen.moveTo(right);
  for (const to of [left, right]) pen.arcTo(radii, 0, false, true, to);
}

export function drawPath(data: string, pen: Pen): void {
  if (!/^\s*m/i.test(data)) return;
  let [start, control, previous] = [ORIGIN, ORIGIN, ""];
  for (const [command, numbers] of commandsIn(data)) {
    const [kind, from] = [command.toLowerCase(), pen.at];
    const base = kind === command ? from : ORIGIN;
    const pointAt = (at: number): Point => ({ x: bounded(base.x + numbers[at]), y: bounded(base.y + numbers[at + 1]) });
    const mirrored = (after: string): Point => (after.includes(previous) ? towards(control, from, 2) : from);
    if (kind === "m") pen.moveTo((start = pointAt(0)));
    else if (kind === "l") pen.lineTo(pointAt(0));
    else if (kind === "h") pen.lineTo({ x: pointAt(0).x, y: from.y });
    else if (kind === "v") pen.lineTo({ x: from.x, y: pointAt(-1).y });
    else if (kind === "z") pen.lineTo(start);
    else if (kind === "a") pen.arcTo({ x: numbers[0], y: numbers[1] }, numbers[2], numbers[3] === 1, numbers[4] === 1, pointAt(5));
    else if (kind === "c") pen.curveTo(pointAt(0), (control = pointAt(2)), pointAt(4));
    else if (kind === "s") pen.curveTo(mirrored("cs"), (control = pointAt(0)), pointAt(2));
    else {
      const to = pointAt(numbers.length - 2);
      control = kind === "q" ? pointAt(0) : mirrored("qt");
      pen.curveTo(towards(from, control, 2 / 3), towards(to, control, 2 / 3), to);
    }
    previous = kind;
  }
}
