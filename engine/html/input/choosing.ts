// A person chooses from a list, or from their files.
import { FileList } from "../../file/file-list.ts";
import type { File } from "../../file/file.ts";
import { announceChoice, type HTMLInputElement } from "../elements/html-input-element.ts";
import type { HTMLOptionElement } from "../elements/html-option-element.ts";
import type { HTMLSelectElement } from "../elements/html-select-element.ts";
import { closeFileChooser, fileChooserOf } from "../forms/input/file-chooser.ts";
import { pressAndRelease } from "./pointer.ts";

export function selectOptions(select: HTMLSelectElement, options: readonly HTMLOptionElement[]): void {
  pressAndRelease(select);
  const selected = new Set(select.selectedOptions.members());
  if (select.isDisabled || (selected.size === options.length && options.every((option) => selected.has(option)))) return;
  select.selectOnly(options);
  announceChoice(select);
}

export function chooseFiles(input: HTMLInputElement, files: readonly File[]): void {
  if (fileChooserOf(input.nodeDocument) !== input) pressAndRelease(input);
  closeFileChooser(input.nodeDocument);
  input.files = new FileList(() => files);
  announceChoice(input);
}
