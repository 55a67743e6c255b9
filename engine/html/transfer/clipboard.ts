import { EventTarget } from "../../dom/events/event-target.ts";
import { decodeUtf8 } from "../../file/bytes.ts";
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

  /** Departure: it keeps only the kinds of text. */
  async write(items: ClipboardItem[]): Promise<void> {
    const data = new DataTransfer();
    const types = items[0]?.types ?? [];
    const blobs = await Promise.all(types.map((type) => items[0].getType(type)));
    for (const [at, type] of types.entries()) if (type.startsWith("text/")) data.setData(type, decodeUtf8(blobs[at].bytesHeld));
    this.hold(data);
  }

  async read(): Promise<ClipboardItem[]> {
    const data = this.contents;
    return data?.types.length ? [new ClipboardItem(new Map(data.types.map((type) => [type, data.getData(type)])))] : [];
  }

  hold(data: DataTransfer): void {
    this.contents = data;
    const text = data.getData("text/plain");
    if (text && this.scope.page.hasUserActivation) this.scope.report({ kind: "copied", text });
  }
}
