// Checks a value against its field, and gives the step that sets it as a person would.
import type { Note } from "../../base/notes.ts";
import { LecternError } from "../../base/errors.ts";
import type { HTMLOptionElement } from "../../engine/html/elements/html-option-element.ts";
import type { HTMLSelectElement } from "../../engine/html/elements/html-select-element.ts";
import { click, selectOptions, typeText } from "../../engine/html/input/user.ts";
import { isToggle, takesText } from "../../reader/tree/control.ts";
import { isDisabled, isReadOnly, isTicked, optionLabel, optionsOf, typedText } from "../../reader/controls/state.ts";
import { comparable, oneLine } from "../../reader/text/words.ts";
import type { PlainValue } from "../requests/tab-request.ts";
import type { Target } from "../reading/lookup.ts";
import { type ReadyValue, uploadSetting } from "./special-values.ts";

export interface Setting {
  apply(): void;
  /** Whether applying it clicks the field. */
  clicks?: boolean;
  /** Once the page has had its say: a note if the field does not hold what was asked for. */
  objection(): Note | null;
}

const refusal = (message: string, quoted?: string): LecternError => new LecternError("bad_argument", message, quoted);

export function checkEnabled({ control, name }: Target): void {
  if (isDisabled(control.element)) throw refusal(`The page has disabled ${name}. Something else on the page may have to be done first.`);
}

/** Throws a LecternError if the field cannot take the value. */
export function settingFor(target: Target, value: ReadyValue, isSecret = false): Setting {
  const { control, name } = target;
  checkEnabled(target);
  if (typeof value === "object" && "uploads" in value) return uploadSetting(target, value.uploads);
  if (takesText(control.kind)) return textSetting(target, value, isSecret);
  if (isToggle(control.kind)) return tickSetting(target, value);
  if (control.kind === "select") return choiceSetting(target, value);
  throw refusal(`A button takes no value, and ${name} is one. Press it with submit; if it opens a list, then press an option.`);
}

function textSetting({ control: { element, kind }, name }: Target, value: PlainValue, isSecret: boolean): Setting {
  if (typeof value !== "string" && typeof value !== "number") throw refusal(`The value for ${name} must be a text.`);
  if (isReadOnly(element)) throw refusal(`The page has made ${name} read-only. Leave it out.`);
  const text = String(value);
  return {
    apply: () => typeText(element, text),
    objection() {
      const held = typedText(element);
      if (!element.isConnected || oneLine(held) === oneLine(text)) return null;
      if (held === "") return { text: `The page did not keep the value of ${name}, which is now empty.` };
      return { text: `The page changed the value of ${name}.`, ...(kind !== "password" && !isSecret && { quoted: held }) };
    },
  };
}

function tickSetting({ control: { element, kind }, name }: Target, value: PlainValue): Setting {
  const word = String(value).trim();
  const wanted = /^(true|on|yes|1|checked)$/i.test(word);
  if (!wanted && !/^(false|off|no|0|unchecked|)$/i.test(word)) throw refusal(`The value for ${name}, a ${kind}, must be true or false.`);
  if (kind === "radio" && !wanted && isTicked(element)) throw refusal(`A radio cannot be unticked. Tick another in the group of ${name}.`);
  return {
    apply: () => void (isTicked(element) !== wanted && click(element)),
    clicks: isTicked(element) !== wanted,
    objection: () => (element.isConnected && isTicked(element) !== wanted ? { text: `The page did not let ${name} change.` } : null),
  };
}

function choiceSetting(target: Target, value: PlainValue): Setting {
  const select = target.control.element as HTMLSelectElement;
  const wanted = [value].flat().map((choice) => optionNamed(target, String(choice)));
  if (wanted.length !== 1 && !select.hasAttr("multiple")) throw refusal(`Only one option of ${target.name} can be chosen. Give one.`);
  const isAsAsked = (): boolean => wanted.every((option) => option.selected || !option.isConnected);
  return {
    apply: () => selectOptions(select, wanted),
    objection: () => (isAsAsked() ? null : { text: `The page did not keep the choice in ${target.name}.` }),
  };
}

function optionNamed({ control, name }: Target, choice: string): HTMLOptionElement {
  const options = optionsOf(control.element);
  const option =
    options.find((each) => optionLabel(each) === choice) ??
    options.find((each) => each.value === choice) ??
    options.find((each) => comparable(optionLabel(each)) === comparable(choice));
  if (!option) throw refusal(`There is no such option in ${name}. List its options with web.read and its field argument.`, choice);
  if (option.matchesState("disabled")) throw refusal(`That option of ${name} is disabled. Choose another.`, choice);
  return option;
}
