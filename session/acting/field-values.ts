// Checks a value against its field, and gives the step that sets it as a person would.
import { parseColor } from "../../base/color.ts";
import type { Note } from "../../base/notes.ts";
import { isSameControl } from "../../reader/controls/numbering.ts";
import { differInValue, distinctionsAmong, optionLabel, optionName, optionsOf } from "../../reader/controls/options.ts";
import { endsOfSlider, isDisabled, isReadOnly, isTicked } from "../../reader/controls/state.ts";
import type { NodeId, PageNode } from "../../reader/page/page-node.ts";
import { descendantText } from "../../reader/page/tree.ts";
import { comparable, oneLine } from "../../reader/text/words.ts";
import { lineageOf } from "../../reader/tree/branch.ts";
import { type Control, isToggle, takesText } from "../../reader/tree/control.ts";
import type { Target } from "../reading/lookup.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import type { PlainValue } from "../requests/tab-request.ts";
import { refusal } from "./refusal.ts";
import type { Scene } from "./scene.ts";
import { isHiddenRange, isScriptedSlider, numberBetween, sliderSetting, withLastStep } from "./sliders.ts";
import type { ReadyValue } from "./special-values.ts";
import { spotOf } from "./toggles.ts";

export interface Setting {
  apply(scene: Scene): Promise<void>;
  /** Whether applying it clicks the field. */
  clicks?: boolean;
  /** Once the page has had its say: a note if the field does not hold what was asked for. */
  objection(after: ShownPage): Note | null;
}

/** A prompt, and the present choice. */
const MOST_STAND_IN_OPTIONS = 2;

const NEARBY_DEPTH = 3;
const MOST_BOXES = 12;

export function checkEnabled({ control, name }: Target): void {
  if (isDisabled(control.node)) throw refusal(`The page has disabled ${name}. Something else on the page may have to be done first.`);
}

/** Pages keep a field read-only, against autofill, or a list without its options, until it gets the focus. */
export function mayWaitForFocus({ control: { kind, node } }: Target): boolean {
  return !isDisabled(node) && (isReadOnly(node) || (kind === "select" && optionsOf(node).length <= MOST_STAND_IN_OPTIONS));
}

/** Throws a LecternError if the field cannot take the value. */
export function settingFor(target: Target, value: ReadyValue, isSecret = false): Setting {
  const { control, name } = target;
  checkEnabled(target);
  if (typeof value === "object" && "uploads" in value)
    return { apply: ({ driver }) => driver.attach(control.id, value.uploads), objection: () => null };
  if (isScriptedSlider(control.node)) return sliderSetting(target, value);
  if (isHiddenRange(control)) return withLastStep(control, textSetting(target, pickable(target, value), isSecret));
  if (takesText(control.kind)) return textSetting(target, pickable(target, value), isSecret);
  if (isToggle(control.kind)) return tickSetting(target, value);
  if (control.kind === "select") return choiceSetting(target, value);
  throw refusal(`A button takes no value, and ${name} is one. Press it with submit; if it opens a list, then press an option.`);
}

/** A slider and a colour well are never empty or invalid, so they would send another value in place of one that they cannot take. */
function pickable(target: Target, value: PlainValue): PlainValue {
  const { node } = target.control;
  const type = node.name === "input" && node.attr("type")?.toLowerCase();
  if (type === "range") return numberBetween(endsOfSlider(node), target, value);
  if (type === "color" && !parseColor(String(value))) throw refusal(`The value for ${target.name} must be a CSS colour, such as #008080.`);
  return value;
}

/** A page may draw its form anew, and lose what was put in. */
function fieldAfter({ capture, outline }: ShownPage, control: Control): PageNode | undefined {
  const node = capture.node(control.id);
  if (node) return node;
  const namesakes = outline.controls.filter((each) => isSameControl(each, { ...control, id: each.id }));
  return namesakes.length === 1 ? namesakes[0].node : undefined;
}

function textSetting({ control, name }: Target, value: PlainValue, isSecret: boolean): Setting {
  const { id, node, kind } = control;
  if (typeof value !== "string" && typeof value !== "number") throw refusal(`The value for ${name} must be a text.`);
  if (isReadOnly(node)) throw refusal(`The page has made ${name} read-only. Leave it out, or press it with submit if it opens a picker.`);
  const text = String(value);
  return {
    apply: ({ driver }) => driver.type(id, text, isSecret ? "secret" : kind === "password" ? kind : undefined),
    objection(after) {
      const held = fieldAfter(after, control)?.value;
      if (held === undefined || oneLine(held) === oneLine(text)) return null;
      if (!isSecret && hasGoneNearby(after, id, text)) return null;
      if (held === "") return { text: `The page did not keep the value of ${name}, which is now empty.` };
      return { text: `The page changed the value of ${name}.`, ...(kind !== "password" && !isSecret && { quoted: held }) };
    },
  };
}

/** A code runs on into the next boxes. An editor, or a field of tags, draws the text beside a field that keeps none of it. */
function hasGoneNearby({ outline: { controls } }: ShownPage, id: NodeId, text: string): boolean {
  const at = controls.findIndex((control) => control.id === id);
  if (at < 0) return false;
  const squeezed = (words: string): string => words.replace(/[\s,]/g, "");
  const { node, branch, kind } = controls[at];
  const boxes = controls.slice(at, at + Math.min(text.length, MOST_BOXES)).map((box) => box.node.value);
  if (boxes.length > 1 && squeezed(boxes.join("")) === squeezed(text)) return true;
  const last = squeezed(
    text
      .replace(/[\s,]+$/, "")
      .split(/[\n,]/)
      .at(-1)!,
  );
  const keepsNone = node.name === "textarea" || (node.value === "" && kind !== "password" && text.endsWith(","));
  return keepsNone && last !== "" && squeezed(descendantText(lineageOf(branch).slice(0, NEARBY_DEPTH).at(-1)!.node)).includes(last);
}

function tickSetting({ control, name }: Target, value: PlainValue): Setting {
  const { node, kind } = control;
  const word = String(value).trim();
  const wanted = /^(true|on|yes|1|checked)$/i.test(word);
  if (!wanted && !/^(false|off|no|0|unchecked|)$/i.test(word)) throw refusal(`The value for ${name}, a ${kind}, must be true or false.`);
  if (kind === "radio" && !wanted && isTicked(node)) throw refusal(`A radio cannot be unticked. Tick another in the group of ${name}.`);
  const clicks = isTicked(node) !== wanted;
  return {
    apply: async ({ driver }) => (clicks ? driver.point(spotOf(control), "click") : undefined),
    clicks,
    objection(after) {
      const field = fieldAfter(after, control);
      return field && isTicked(field) !== wanted ? { text: `The page did not let ${name} change.` } : null;
    },
  };
}

function choiceSetting(target: Target, value: PlainValue): Setting {
  const select = target.control.node;
  const wanted = [value].flat().map((choice) => optionNamed(target, String(choice)));
  if (wanted.length !== 1 && !select.hasAttr("multiple")) throw refusal(`Only one option of ${target.name} can be chosen. Give one.`);
  const ids = wanted.map(({ id }) => id);
  const isAsAsked = ({ capture }: ShownPage): boolean => ids.every((id) => capture.node(id)?.is("selected") ?? true);
  return {
    apply: ({ driver }) => driver.choose(select.id, ids),
    objection: (after) => (isAsAsked(after) ? null : { text: `The page did not keep the choice in ${target.name}.` }),
  };
}

const MOST_NAMESAKES = 5;

function optionNamed({ control, name }: Target, choice: string): PageNode {
  const options = optionsOf(control.node);
  const distinctions = distinctionsAmong(options);
  const tests: ((option: PageNode) => boolean)[] = [
    (each) => choice !== "" && optionLabel(each) === choice,
    (each) => each.value === choice,
    (each) => comparable(optionName(each, distinctions)) === comparable(choice),
    (each) => comparable(optionLabel(each)) === comparable(choice),
  ];
  const test = tests.find((each) => options.some(each));
  if (!test) throw refusal(`There is no such option in ${name}. List its options with web.read and its field argument.`, choice);
  const enabled = options.filter((each) => test(each) && !each.is("disabled"));
  if (differInValue(enabled)) {
    const names = enabled.slice(0, MOST_NAMESAKES).map((each) => optionName(each, distinctions));
    throw refusal(`Several options of ${name} have that label. Give one of them in full.`, names.join(", "));
  }
  const [option] = enabled;
  if (!option) throw refusal(`That option of ${name} is disabled. Choose another.`, choice);
  return option;
}
