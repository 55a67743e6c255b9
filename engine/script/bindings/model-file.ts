// Reads the model that build/bindings wrote, a line at a time, since a page uses a small part of it.
import { closeSync, openSync, readSync } from "node:fs";
import { assetUrl, readAsset } from "../assets.ts";
import type { FieldModel, InterfaceHead, InterfaceModel } from "./model.ts";

interface Contents {
  heads: InterfaceHead[];
  dictionaries: string[];
  /** Where each line begins, and then where the last ends. The interfaces' come first. */
  offsets: number[];
}

let contents: Contents | undefined;

const contentsOfModel = (): Contents => (contents ??= JSON.parse(readAsset("bindings.json").toString()) as Contents);

function readLine(index: number): unknown {
  const [start, end] = contentsOfModel().offsets.slice(index, index + 2);
  const [file, bytes] = [openSync(assetUrl("bindings.jsonl"), "r"), Buffer.allocUnsafe(end - start)];
  try {
    return JSON.parse(bytes.toString("utf8", 0, readSync(file, bytes, 0, bytes.length, start)));
  } finally {
    closeSync(file);
  }
}

export function interfaceHeads(): InterfaceHead[] {
  return contentsOfModel().heads;
}

export function readInterface(index: number): InterfaceModel {
  return readLine(index) as InterfaceModel;
}

export function readDictionary(name: string): FieldModel[] {
  const { heads, dictionaries } = contentsOfModel();
  return readLine(heads.length + dictionaries.indexOf(name)) as FieldModel[];
}
