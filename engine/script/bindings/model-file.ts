// Reads the model that build/bindings wrote. It stays as bytes, since a page uses a small part of it.
import { readAsset } from "../assets.ts";
import type { FieldModel, InterfaceHead, InterfaceModel } from "./model.ts";

interface ModelFile {
  lines: Buffer[];
  heads: InterfaceHead[];
  dictionaries: string[];
}

let loaded: ModelFile | undefined;

function modelFile(): ModelFile {
  if (loaded) return loaded;
  const bytes = readAsset("bindings.jsonl");
  const lines: Buffer[] = [];
  for (let start = 0; start < bytes.length; start += lines.at(-1)!.length + 1) lines.push(bytes.subarray(start, bytes.indexOf(10, start)));
  return (loaded = { ...(JSON.parse(lines.shift()!.toString()) as ModelFile), lines });
}

export function interfaceHeads(): InterfaceHead[] {
  return modelFile().heads;
}

export function readInterface(index: number): InterfaceModel {
  return JSON.parse(modelFile().lines[index].toString()) as InterfaceModel;
}

export function readDictionary(name: string): FieldModel[] {
  const { lines, heads, dictionaries } = modelFile();
  return JSON.parse(lines[heads.length + dictionaries.indexOf(name)].toString()) as FieldModel[];
}
