// Makes small Office files.
import { crc32, deflateRawSync } from "node:zlib";

const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006";
const NAMESPACES = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="${OFFICE}/relationships" xmlns:m="${OFFICE}/math"`;

/** `statedSize` is what every entry claims to unpack to. */
function zipOf(files, statedSize) {
  const [entries, directory] = [[], []];
  let offset = 0;
  for (const [name, text] of Object.entries(files)) {
    const [packed, facts, place] = [deflateRawSync(text), Buffer.alloc(26), Buffer.alloc(14)];
    facts.writeUInt16LE(8, 4);
    [crc32(text), packed.length, statedSize ?? Buffer.byteLength(text), name.length].forEach((value, at) =>
      facts.writeUInt32LE(value, 10 + 4 * at),
    );
    place.writeUInt32LE(offset, 10);
    directory.push(Buffer.concat([Buffer.from("PK\x01\x02\0\0"), facts, place, Buffer.from(name)]));
    entries.push(Buffer.concat([Buffer.from("PK\x03\x04"), facts, Buffer.from(name), packed]));
    offset += entries.at(-1).length;
  }
  const end = Buffer.alloc(22);
  [0x06054b50, 0, entries.length * 0x10001, Buffer.concat(directory).length, offset].forEach((value, at) =>
    end.writeUInt32LE(value, 4 * at),
  );
  return Buffer.concat([...entries, ...directory, end]);
}

/** `parts` is `{ name: XML }`. The first is the main part, and names each other by its name as id and, less any digits, as kind. */
export function officeFileOf(folder, parts, statedSize) {
  const [main, ...others] = Object.keys(parts);
  const relation = (id, name) =>
    `<Relationship Id="${id}" Type="${OFFICE}/relationships/${id.replace(/\d/g, "")}" Target="/${folder}/${name}.xml"/>`;
  const relations = (list) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${list.join("")}</Relationships>`;
  const files = Object.entries(parts).map(([name, xml]) => [`${folder}/${name}.xml`, xml.replace(/[ >]/, ` ${NAMESPACES}$&`)]);
  return zipOf(
    {
      "[Content_Types].xml": "<Types/>",
      "_rels/.rels": relations([relation("officeDocument", main)]),
      [`${folder}/_rels/${main}.xml.rels`]: relations(others.map((name) => relation(name, name))),
      ...Object.fromEntries(files),
    },
    statedSize,
  );
}
