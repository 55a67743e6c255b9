import { FileList } from "../../file/file-list.ts";
import { asciiLowercase } from "../../../base/strings.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { DataTransferItemList } from "./data-transfer-item-list.ts";

function typeForFormat(format: string): string {
  const type = asciiLowercase(format);
  return type === "text" ? "text/plain" : type === "url" ? "text/uri-list" : type;
}

// https://html.spec.whatwg.org/multipage/dnd.html#datatransfer
export class DataTransfer extends PlatformObject {
  dropEffect = "none";
  effectAllowed = "none";
  readonly items = new DataTransferItemList();
  readonly files = new FileList(() => this.items.entries.flatMap((item) => item.getAsFile() ?? []));

  get types(): string[] {
    const types = this.items.entries.filter(({ kind }) => kind === "string").map(({ type }) => type);
    return this.files.length ? [...types, "Files"] : types;
  }

  getData(format: string): string {
    const text = this.items.textOfType(typeForFormat(format)) ?? "";
    return asciiLowercase(format) === "url" ? (/^[^#\r\n].*/m.exec(text)?.[0] ?? "") : text;
  }

  setData(format: string, data: string): void {
    this.clearData(format);
    this.items.add(data, typeForFormat(format));
  }

  clearData(format?: string): void {
    const type = format === undefined ? null : typeForFormat(format);
    this.items.entries = this.items.entries.filter((item) => item.kind === "file" || (type !== null && item.type !== type));
  }

  /** Nothing is drawn. */
  setDragImage(): void {}
}
