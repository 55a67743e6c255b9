import { PlatformObject } from "../webidl/platform-object.ts";
import type { File } from "./file.ts";

// https://w3c.github.io/FileAPI/#filelist-section
export class FileList extends PlatformObject {
  readonly members: () => readonly File[];

  constructor(members: () => readonly File[] = () => []) {
    super();
    this.members = members;
  }

  get length(): number {
    return this.members().length;
  }

  item(index: number): File | null {
    return this.members()[index] ?? null;
  }
}
