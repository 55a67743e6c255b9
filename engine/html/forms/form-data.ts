import type { Blob } from "../../file/blob.ts";
import { File } from "../../file/file.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import type { HTMLElement } from "../elements/html-element.ts";
import type { HTMLFormElement } from "../elements/html-form-element.ts";

export type Entry = readonly [name: string, value: string | File];

// https://xhr.spec.whatwg.org/#interface-formdata
export class FormData extends PlatformObject {
  entryList: Entry[];

  constructor(entries: Entry[] = []) {
    super();
    this.entryList = entries;
  }

  static construct(form?: HTMLFormElement, submitter: HTMLElement | null = null): FormData {
    if (!form) return new FormData();
    form.checkSubmitter(submitter);
    const entries = form.constructEntryList(submitter, "UTF-8");
    if (!entries) throw new DOMException("The form is already gathering its data.", "InvalidStateError");
    return new FormData(entries);
  }

  append(name: string, value: string | Blob, filename?: string): void {
    this.entryList.push(createEntry(name, value, filename));
  }

  delete(name: string): void {
    this.entryList = this.entryList.filter(([each]) => each !== name);
  }

  get(name: string): string | File | null {
    return this.entryList.find(([each]) => each === name)?.[1] ?? null;
  }

  getAll(name: string): (string | File)[] {
    return this.entryList.filter(([each]) => each === name).map(([, value]) => value);
  }

  has(name: string): boolean {
    return this.get(name) !== null;
  }

  set(name: string, value: string | Blob, filename?: string): void {
    const index = this.entryList.findIndex(([each]) => each === name);
    this.delete(name);
    this.entryList.splice(index < 0 ? Infinity : index, 0, createEntry(name, value, filename));
  }

  pairs(): readonly Entry[] {
    return this.entryList;
  }
}

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#create-an-entry
function createEntry(name: string, value: string | Blob, filename: string | undefined): Entry {
  if (typeof value === "string" || (value instanceof File && filename === undefined)) return [name, value];
  const lastModified = value instanceof File ? value.lastModified : undefined;
  return [name, new File([value], filename ?? "blob", { type: value.type, lastModified })];
}
