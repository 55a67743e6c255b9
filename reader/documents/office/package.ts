// ECMA-376, part 2: an Office file is a zip of parts that name one another.
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { MB } from "../../../base/units.ts";
import { parseXml, tooLarge, type XmlElement } from "./xml.ts";

const MAX_UNPACKED_BYTES = 128 * MB;
/** No writer's XML packs this well, once it is large. */
const MAX_RATIO = 200;
const MAX_PARTS = 20_000;
/** A zip's last record, which ends in the length of a comment. */
const END_RECORD_BYTES = 22;

export interface Relation {
  /** The last word of its type, such as "slide". */
  kind: string;
  /** A part's path, or an address. */
  target: string;
}

export class OfficePackage {
  private readonly zip: ZipFile;
  private readonly entries: Map<string, Entry>;
  private unpacked = 0;

  private constructor(zip: ZipFile, entries: Map<string, Entry>) {
    [this.zip, this.entries] = [zip, entries];
  }

  static async open(bytes: Uint8Array): Promise<OfficePackage> {
    const zip = await yauzl.fromBufferPromise(withoutStrayBytes(bytes));
    if (zip.entryCount > MAX_PARTS) throw tooLarge(`has more than ${MAX_PARTS.toLocaleString("en-US")} parts`);
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
    return new OfficePackage(zip, entries);
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  /** Each reading counts towards the limit. yauzl stops at a part that outgrows its stated size. */
  async text(path: string): Promise<string> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw new Error(`There is no part ${path}.`);
    const { uncompressedSize: size, compressedSize } = entry;
    if ((this.unpacked += size) > MAX_UNPACKED_BYTES) throw tooLarge(`unpacks to more than ${MAX_UNPACKED_BYTES / MB} MB`);
    if (size > 16 * MB && size > compressedSize * MAX_RATIO) throw tooLarge(`unpacks to more than ${MAX_RATIO} times its size`);
    const bytes = await buffer(await this.zip.openReadStreamPromise(entry));
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
  }

  /** Undefined if there is no such part. */
  async xml(path: string | undefined, takes?: (element: XmlElement) => boolean): Promise<XmlElement | undefined> {
    return path !== undefined && this.has(path) ? parseXml(await this.text(path), takes) : undefined;
  }

  /** By their ids. The path of the package itself is "". */
  async relations(path: string): Promise<Relations> {
    const folder = posix.dirname(path);
    const listed = (await this.xml(posix.join(folder, "_rels", `${posix.basename(path)}.rels`)))?.children ?? [];
    const relationOf = (element: XmlElement): Relation => {
      const target = element.attr("Target") ?? "";
      const isPart = element.attr("TargetMode") !== "External";
      return { kind: posix.basename(element.attr("Type") ?? ""), target: isPart ? posix.resolve("/", folder, target).slice(1) : target };
    };
    return new Relations(listed.map((element) => [element.attr("Id"), relationOf(element)]));
  }
}

/** A server's script may write a line end before a file or after it. */
function withoutStrayBytes(bytes: Uint8Array): Buffer {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = zip.lastIndexOf("PK\x05\x06") + END_RECORD_BYTES;
  return zip.subarray(zip.indexOf("PK"), end < END_RECORD_BYTES || end > zip.length ? undefined : end + zip.readUInt16LE(end - 2));
}

export class Relations extends Map<string | undefined, Relation> {
  targets(kind: string): string[] {
    return [...this.values()].filter((relation) => relation.kind === kind).map(({ target }) => target);
  }

  /** What an element's `r:id`, or another such attribute, names. */
  targetOf(element: XmlElement | undefined, attribute = "id"): string | undefined {
    const id = element?.prefixed(attribute);
    return id === undefined ? undefined : this.get(id)?.target;
  }
}
