import { MouseEvent, type MouseEventInit } from "../../uievents/mouse-event.ts";
import type { DataTransfer } from "./data-transfer.ts";

// https://html.spec.whatwg.org/multipage/dnd.html#dragevent
export class DragEvent extends MouseEvent {
  readonly dataTransfer: DataTransfer | null;

  constructor(type: string, init: MouseEventInit & { dataTransfer?: DataTransfer | null } = {}) {
    super(type, init);
    this.dataTransfer = init.dataTransfer ?? null;
  }
}
