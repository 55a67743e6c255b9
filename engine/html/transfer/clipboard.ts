import { EventTarget } from "../../dom/events/event-target.ts";
import type { GlobalScope } from "../scripting/global-scope.ts";
import { ClipboardItem } from "./clipboard-item.ts";
import { DataTransfer } from "./data-transfer.ts";

/**
 * The page's own clipboard, which starts empty and reaches no other.
 * https://w3c.github.io/clipboard-apis/#clipboard-interface
 */
export class Clipboard extends EventTarget {
  contents: DataTransfer | null = null;
  private readonly scope: GlobalScope;

  constructor(scope: GlobalScope) {
    super();
    this.scope = scope;
  }

  async readText(): Promise<string> {
    return this.contents?.getData("text/plain") ?? "";
  }

  async writeText(text: string): Promise<void> {
    const data = new DataTransfer();
    data.setData("text/plain", text);
    this.hold(data);
  }

  async read(): Promise<ClipboardItem[]> {
    const { contents } = this;
    const types = contents?.types.filter(ClipboardItem.supports) ?? [];
    return types.length === 0 ? [] : [new ClipboardItem(new Map(types.map((type) => [type, contents!.getData(type)])))];
  }

  /** Departure: only texts are kept. */
  async write([item]: ClipboardItem[]): Promise<void> {
    const data = new DataTransfer();
    for (const type of item?.types.filter(ClipboardItem.supports) ?? []) {
      const blob = await item.getType(type);
      data.setData(type, await blob.text());
    }
    this.hold(data);
  }

  hold(data: DataTransfer): void {
    this.contents = data;
    const text = data.getData("text/plain");
    if (text && this.scope.page.hasUserActivation) this.scope.report({ kind: "copied", text });
  }
}
