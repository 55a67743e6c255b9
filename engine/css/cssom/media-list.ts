import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { splitOnCommas } from "../syntax/scan.ts";

// https://drafts.csswg.org/cssom/#the-medialist-interface
export class MediaList extends PlatformObject {
  private readonly read: () => string;
  private readonly write: (text: string) => void;

  constructor(read: () => string, write: (text: string) => void) {
    super();
    this.read = read;
    this.write = write;
  }

  get mediaText(): string {
    return this.queries.join(", ");
  }

  set mediaText(text: string) {
    this.write(text);
  }

  get length(): number {
    return this.queries.length;
  }

  item(index: number): string | null {
    return this.queries[index] ?? null;
  }

  appendMedium(medium: string): void {
    this.write([...new Set([...this.queries, medium.trim()])].join(", "));
  }

  deleteMedium(medium: string): void {
    if (!this.queries.includes(medium.trim())) throw new DOMException(`'${medium}' is not in the list.`, "NotFoundError");
    this.write(this.queries.filter((query) => query !== medium.trim()).join(", "));
  }

  private get queries(): string[] {
    return splitOnCommas(this.read()).filter((query) => query !== "");
  }
}
