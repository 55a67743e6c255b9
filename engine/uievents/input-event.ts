import type { StaticRange } from "../dom/ranges/static-range.ts";
import type { DataTransfer } from "../html/transfer/data-transfer.ts";
import { UIEvent, type UIEventInit } from "./ui-event.ts";

export interface InputEventInit extends UIEventInit {
  data?: string | null;
  isComposing?: boolean;
  inputType?: string;
  dataTransfer?: DataTransfer | null;
  targetRanges?: StaticRange[];
}

// https://w3c.github.io/input-events/#interface-InputEvent
export class InputEvent extends UIEvent {
  readonly data: string | null;
  readonly isComposing: boolean;
  readonly inputType: string;
  readonly dataTransfer: DataTransfer | null;
  private readonly targetRanges: StaticRange[];

  constructor(type: string, init: InputEventInit = {}) {
    super(type, init);
    this.data = init.data ?? null;
    this.isComposing = init.isComposing ?? false;
    this.inputType = init.inputType ?? "";
    this.dataTransfer = init.dataTransfer ?? null;
    this.targetRanges = init.targetRanges ?? [];
  }

  getTargetRanges(): StaticRange[] {
    return this.targetRanges;
  }
}
