import { EventTarget } from "../../dom/events/event-target.ts";

/**
 * The page's own clipboard, which starts empty and reaches no other.
 * https://w3c.github.io/clipboard-apis/#clipboard-interface
 */
export class Clipboard extends EventTarget {
  private text = "";

  async readText(): Promise<string> {
    return this.text;
  }

  async writeText(text: string): Promise<void> {
    this.text = text;
  }
}
