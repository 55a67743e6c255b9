// A serialised value as text, so that it can outlast its thread and go into a profile.
import { KeyObject, webcrypto } from "node:crypto";
import { CryptoKey } from "../crypto/subtle-crypto.ts";
import { Blob } from "../file/blob.ts";
import { File } from "../file/file.ts";
import { dataCloneError, type SerializedValue } from "../html/messaging/structured-clone.ts";

type Attachment = SerializedValue["attachments"][number];

type StoredAttachment =
  | { kind: "bytes"; base64: string }
  | { kind: "blob"; base64: string; type: string; name?: string; lastModified?: number }
  | { kind: "key"; base64: string; format: "raw" | "spki" | "pkcs8"; algorithm: { name: string }; extractable: boolean; usages: string[] };

const toBase64 = (bytes: Uint8Array): string => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("base64");

/** The value's JSON, then a line for each attachment. */
export function toStoredText({ json, attachments }: SerializedValue): string {
  return [json, ...attachments.map((each) => JSON.stringify(store(each)))].join("\n");
}

export async function fromStoredText(text: string): Promise<SerializedValue> {
  const [json, ...lines] = text.split("\n");
  return { json, attachments: await Promise.all(lines.map((line) => revive(JSON.parse(line) as StoredAttachment))) };
}

function store(attachment: Attachment): StoredAttachment {
  if (attachment instanceof Uint8Array) return { kind: "bytes", base64: toBase64(attachment) };
  if (attachment instanceof CryptoKey) return storeKey(attachment.hostKey);
  if (!(attachment instanceof Blob)) throw dataCloneError("The value cannot be stored.");
  const { name, lastModified } = attachment as Partial<File>;
  return { kind: "blob", base64: toBase64(attachment.bytesHeld), type: attachment.type, name, lastModified };
}

function storeKey(key: webcrypto.CryptoKey): StoredAttachment {
  const { algorithm, extractable, usages } = key;
  const format = key.type === "secret" ? "raw" : key.type === "public" ? "spki" : "pkcs8";
  const bytes = format === "raw" ? KeyObject.from(key).export() : KeyObject.from(key).export({ format: "der", type: format });
  return { kind: "key", base64: toBase64(bytes), format, algorithm, extractable, usages };
}

async function revive(stored: StoredAttachment): Promise<Attachment> {
  const bytes = new Uint8Array(Buffer.from(stored.base64, "base64"));
  if (stored.kind === "bytes") return bytes;
  if (stored.kind === "blob") return stored.name === undefined ? new Blob([bytes], stored) : new File([bytes], stored.name, stored);
  const { format, algorithm, extractable, usages } = stored;
  return new CryptoKey(await webcrypto.subtle.importKey(format, bytes, algorithm, extractable, usages as webcrypto.KeyUsage[]));
}
