// A call's way to its run's folder.
import { basename } from "node:path";
import { LecternError } from "../../base/errors.ts";
import type { Upload } from "../../session/driver/page-driver.ts";
import { typeOfFile } from "../../session/files/media-types.ts";
import { folderOfRun, RunFolder } from "../../session/files/run-folder.ts";
import type { WebOptions } from "../options/options.ts";
import type { ToolCall } from "./tool.ts";

export function runFolderPath({ files }: WebOptions, account: string, run: string | undefined): string {
  if (!files)
    throw new LecternError("bad_argument", 'Runs have no folder here: the operator has not given the option "files". Do without the file.');
  return folderOfRun(files, account, run);
}

export function runFolder({ options, run, browser }: ToolCall): RunFolder {
  return new RunFolder(runFolderPath(options, run.account, run.id), browser.settings.limits);
}

export function readFromFolder(call: ToolCall, path: string): Promise<Uint8Array> {
  (call.facts.files ??= []).push(path);
  return runFolder(call).read(path);
}

export async function uploadFrom(call: ToolCall, path: string): Promise<Upload> {
  return { name: basename(path), type: typeOfFile(path) ?? "application/octet-stream", bytes: await readFromFolder(call, path) };
}
