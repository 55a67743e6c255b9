import { EventTarget } from "../../dom/events/event-target.ts";
import type { GlobalScope } from "../scripting/global-scope.ts";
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

  hold(data: DataTransfer): void {
    this.contents = data;
    const text = data.getData("text/plain");
    if (text && this.scope.page.hasUserActivation) this.scope.report({ kind: "copied", text });
  }
}
