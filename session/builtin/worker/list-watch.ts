// A long table or list is often drawn piece by piece, on timers or frames, so that the page stays awake meanwhile.
import { isRendered } from "../../../engine/css/rendering.ts";
import type { Element } from "../../../engine/dom/element.ts";
import type { Cause } from "../../../engine/html/scripting/event-loop.ts";

interface Growth {
  /** How many elements it has gained, less those that it has lost, and the most that this has been. */
  gained: number;
  most: number;
  /** Of the latest turn in which it grew. */
  cause: Cause;
}

export class ListWatch {
  private readonly growths = new WeakMap<Element, Growth>();

  /** For an element that a timer's work has put in `list`. Says whether the list has grown once more, which is at most once a turn. */
  gains(list: Element, cause: Cause): boolean {
    const growth = this.growths.get(list);
    if (!growth) this.growths.set(list, { gained: 1, most: 1, cause });
    if (!growth || ++growth.gained <= growth.most) return false;
    const isNewTurn = growth.cause !== cause;
    [growth.most, growth.cause] = [growth.gained, cause];
    return isNewTurn;
  }

  loses(list: Element): void {
    const growth = this.growths.get(list);
    if (growth) growth.gained--;
  }
}

/** Confetti has no words, and a loader's scripts are not drawn. */
export const endsInWords = ({ lastElementChild: last }: Element): boolean =>
  last !== null && isRendered(last) && /\S/.test(last.textContent ?? "");
