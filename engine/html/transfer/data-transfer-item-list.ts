import type { File } from "../../file/file.ts";
import { asciiLowercase } from "../../../base/strings.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { DataTransferItem } from "./data-transfer-item.ts";

// https://html.spec.whatwg.org/multipage/dnd.html#datatransferitemlist
export class DataTransferItemList extends PlatformObject {
  entries: DataTransferItem[] = [];

  get length(): number {
    return this.entries.length;
  }

  item(index: number): DataTransferItem | null {
    return this.entries[index] ?? null;
  }

  textOfType(type: string): string | undefined {
    return this.entries.find((item) => item.kind === "string" && item.type === type)?.content as string | undefined;
  }

  add(data: string | File, type = ""): DataTransferItem {
    const item = new DataTransferItem(data, typeof data === "string" ? asciiLowercase(type) : data.type);
    if (item.kind === "string" && this.textOfType(item.type) !== undefined) {
      throw new DOMException("There is already an item of this type.", "NotSupportedError");
    }
    this.entries.push(item);
    return item;
  }

  remove(index: number): void {
    this.entries.splice(index, 1);
  }

  clear(): void {
    this.entries = [];
  }
}
