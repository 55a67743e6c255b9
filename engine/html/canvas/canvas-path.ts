import { PlatformObject } from "../../webidl/platform-object.ts";

/**
 * Nothing is drawn, so no path is kept.
 * https://html.spec.whatwg.org/multipage/canvas.html#canvaspath
 */
export abstract class CanvasPathBuilder extends PlatformObject {
  closePath(): void {}
  moveTo(): void {}
  lineTo(): void {}
  quadraticCurveTo(): void {}
  bezierCurveTo(): void {}
  arcTo(): void {}
  rect(): void {}
  roundRect(): void {}
  arc(): void {}
  ellipse(): void {}
}

export class Path2D extends CanvasPathBuilder {
  addPath(): void {}
}

export class CanvasGradient extends PlatformObject {
  addColorStop(): void {}
}

export class CanvasPattern extends PlatformObject {
  setTransform(): void {}
}
