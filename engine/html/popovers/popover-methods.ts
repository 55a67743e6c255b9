import type { Element } from "../../dom/element.ts";
import { HTMLElement } from "../elements/html-element.ts";
import { hidePopover, isPopoverOpen, popoverObstacle, showPopover } from "./popover.ts";

// https://html.spec.whatwg.org/multipage/popover.html#dom-showpopover
export class PopoverMethodsPartial extends HTMLElement {
  showPopover({ source }: { source?: Element }): void {
    this.togglePopover({ force: true, source });
  }

  hidePopover(): void {
    this.togglePopover(false);
  }

  togglePopover(options: boolean | { force?: boolean; source?: Element }): boolean {
    const { force = !isPopoverOpen(this), source } = typeof options === "boolean" ? { force: options } : options;
    const obstacle = popoverObstacle(this);
    if (obstacle && (force || obstacle.name === "NotSupportedError")) throw obstacle;
    if (force) showPopover(this, source);
    else hidePopover(this);
    return isPopoverOpen(this);
  }
}
