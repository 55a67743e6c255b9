import { EventTarget } from "../../dom/events/event-target.ts";
import { DataTransfer } from "./data-transfer.ts";

/**
 * The page's own clipboard, which starts empty and reaches no other.
 * https://w3c.github.io/clipboard-apis/#clipboard-interface
 */
export class Clipboard extends EventTarget {
  contents: DataTransfer | null = null;

  async readText(): Promise<string> {
    return this.contents?.getData("text/plain") ?? "";
  }

  async writeText(text: string): Promise<void> {
    const data = new DataTransfer();
    data.setData("text/plain", text);
    this.hold(data);
  }

  hold(data: DataTransfer): void {
    this.contents = data;
  }
}
