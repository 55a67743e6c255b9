import { createHash } from "node:crypto";

const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** One path segment for the name of an account, a run or a profile. Different names give different segments, on any file system. */
export function segmentFor(name: string): string {
  if (/^[a-z\d][a-z\d_-]{0,63}$/.test(name) && !DEVICE_NAME.test(name)) return name;
  const readable = name.replace(/[^\w-]+/g, "_").slice(0, 32);
  return `${readable}~${createHash("sha256").update(name).digest("hex").slice(0, 24)}`;
}

/** A file name that a server or a page chose, made harmless: no folder, no leading dot or dash, nothing that a shell would read. */
export function harmlessFileName(suggested: string): string {
  const base = suggested.slice(Math.max(suggested.lastIndexOf("/"), suggested.lastIndexOf("\\")) + 1);
  const plain = base.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, "_").replace(/^[._-]+|[._]+$/g, "");
  const characters = Array.from(plain);
  const short = characters.length > 56 ? [...characters.slice(0, 44), ...characters.slice(-12)].join("") : plain;
  return DEVICE_NAME.test(short) ? `file-${short}` : short || "download";
}
