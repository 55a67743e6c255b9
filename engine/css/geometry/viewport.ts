// https://drafts.csswg.org/cssom-view/#extensions-to-the-window-interface
import { VIEWPORT } from "../../../base/screen.ts";
import { EventTarget } from "../../dom/events/event-target.ts";
import { Window } from "../../html/window/window.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { scrollOf, viewportOf } from "../../layout/queries.ts";
import { scrollWith, type ScrollArguments } from "./scrolling.ts";

// https://w3c.github.io/screen-orientation/#screenorientation-interface
export class ScreenOrientation extends EventTarget {
  readonly type = "landscape-primary";
  readonly angle = 0;
}

export class Screen extends PlatformObject {
  readonly width = VIEWPORT.width;
  readonly height = VIEWPORT.height;
  readonly availWidth = VIEWPORT.width;
  readonly availHeight = VIEWPORT.height;
  readonly colorDepth = 24;
  readonly pixelDepth = 24;
  readonly orientation = new ScreenOrientation();
}

export class VisualViewport extends EventTarget {
  readonly scale = 1;
  readonly offsetLeft = 0;
  readonly offsetTop = 0;
  private readonly window: Window;

  constructor(window: Window) {
    super();
    this.window = window;
  }

  get width(): number {
    return viewportOf(this.window.document).width;
  }

  get height(): number {
    return viewportOf(this.window.document).height;
  }

  get pageLeft(): number {
    return scrollOf(this.window.document).x;
  }

  get pageTop(): number {
    return scrollOf(this.window.document).y;
  }
}

export class WindowViewportPartial extends Window {
  get screen(): Screen {
    return this.singleton(Screen);
  }

  get visualViewport(): VisualViewport {
    return this.singleton(VisualViewport);
  }

  get innerWidth(): number {
    return viewportOf(this.document).width;
  }

  get innerHeight(): number {
    return viewportOf(this.document).height;
  }

  get outerWidth(): number {
    return VIEWPORT.width;
  }

  get outerHeight(): number {
    return VIEWPORT.height;
  }

  get devicePixelRatio(): number {
    return 1;
  }

  get screenX(): number {
    return 0;
  }

  get screenY(): number {
    return 0;
  }

  get screenLeft(): number {
    return 0;
  }

  get screenTop(): number {
    return 0;
  }

  get scrollX(): number {
    return scrollOf(this.document).x;
  }

  get scrollY(): number {
    return scrollOf(this.document).y;
  }

  get pageXOffset(): number {
    return scrollOf(this.document).x;
  }

  get pageYOffset(): number {
    return scrollOf(this.document).y;
  }

  scroll(...args: ScrollArguments): void {
    scrollWith(this.document, args, false);
  }

  scrollTo(...args: ScrollArguments): void {
    scrollWith(this.document, args, false);
  }

  scrollBy(...args: ScrollArguments): void {
    scrollWith(this.document, args, true);
  }
}
