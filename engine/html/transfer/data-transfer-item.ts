import type { File } from "../../file/file.ts";
import type { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";

// https://html.spec.whatwg.org/multipage/dnd.html#datatransferitem
export class DataTransferItem extends PlatformObject {
  readonly content: string | File;
  readonly type: string;

  constructor(content: string | File, type: string) {
    super();
    this.content = content;
    this.type = type;
  }

  get kind(): "string" | "file" {
    return typeof this.content === "string" ? "string" : "file";
  }

  getAsString(callback: GuestValue | null): void {
    if (this.kind === "string") callback?.scope.queueTask(() => callback.invoke(undefined, this.content));
  }

  getAsFile(): File | null {
    return typeof this.content === "string" ? null : this.content;
  }
}
