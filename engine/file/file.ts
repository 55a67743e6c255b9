import { Blob, type BlobOptions, type BlobPart } from "./blob.ts";

// https://w3c.github.io/FileAPI/#file-section
export class File extends Blob {
  readonly name: string;
  readonly lastModified: number;
  readonly webkitRelativePath = "";

  constructor(parts: BlobPart[], name: string, options: BlobOptions & { lastModified?: number } = {}) {
    super(parts, options);
    this.name = name;
    this.lastModified = options.lastModified ?? Date.now();
  }

  override structuredCopy(): File {
    return new File([this], this.name, this);
  }
}
