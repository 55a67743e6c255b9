// Following and filling.
import { bringOnScreen } from "../../engine/css/geometry/scrolling.ts";
import type { Element } from "../../engine/dom/element.ts";
import { LecternError } from "../../base/errors.ts";
import { mayScriptListen } from "../../engine/html/input/listening.ts";
import { click, pressEnter } from "../../engine/html/input/user.ts";
import type { Page } from "../../engine/page.ts";
import { isHttp } from "../../engine/url/href.ts";
import { takesText } from "../../reader/tree/control.ts";
import { isSameButForRow, isSameControl } from "../../reader/controls/numbering.ts";
import { throwIfCancelled } from "../cancellation.ts";
import type { Gesture } from "./click-description.ts";
import type { ClickGate } from "./click-gate.ts";
import type { ControlName, TabAction, Upload } from "../requests/tab-request.ts";
import { checkEnabled, settingFor, type Setting } from "./field-values.ts";
import { findAgain, lookUp, stale, type Target } from "../reading/lookup.ts";
import type { Notes } from "../reading/notes.ts";
import type { Passwords } from "../reading/passwords.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import { type ReadyValue, readyValue } from "./special-values.ts";

type Fill = Extract<TabAction, { kind: "fill" }>;

interface Entry {
  target: Target;
  value: ReadyValue;
  isSecret: boolean;
}

export interface Scene {
  page: Page;
  shown: ShownPage;
  notes: Notes;
  passwords: Passwords;
  numbersOf: string | undefined;
  gate: ClickGate;
  cancellation(): Int32Array;
  readUpload(path: string): Promise<Upload>;
}

export async function follow(scene: Scene, link: ControlName): Promise<void> {
  const { page, shown, notes, numbersOf } = scene;
  const found = lookUp(shown, "link", link, numbersOf);
  const { element, target } = found.control;
  await approval(scene, found, "click");
  if (target && /^(mailto|tel|sms):/.test(target))
    notes.add({ text: "That link is an address for another program, and opens no page.", quoted: target });
  if (!shown.file) return press(scene, element, click);
  if (target && isHttp(target)) page.open(target, page.scripting);
  await page.settle();
}

/** The page runs on while a person decides, so afterwards the control must still be what it was. */
function approval({ page, shown, gate }: Scene, target: Target, gesture: Gesture): Promise<void> {
  if (!gate.isOn) return Promise.resolve();
  const before = shown.outline.controls.find(({ element }) => element === target.control.element) ?? target.control;
  return gate.pass(shown, { ...target, control: before }, gesture, () => {
    if (page.document !== shown.document || !findAgain(shown, before, isSameControl)) throw stale(target.name);
  });
}

async function press({ page, cancellation }: Scene, element: Element, action: (element: Element) => void): Promise<void> {
  throwIfCancelled(cancellation());
  page.act(() => {
    if (mayScriptListen(element)) bringOnScreen(element);
    action(element);
  });
  await page.settle();
}

/** Every argument is checked before anything is done, as far as it can be known beforehand. */
export async function fill(scene: Scene, { values, submit }: Fill): Promise<void> {
  const { page, shown, numbersOf } = scene;
  const given = values.map(({ field, value }) => ({ target: lookUp(shown, "field", field, numbersOf), value }));
  const entries = await Promise.all(
    given.map(async ({ target, value }) => ({
      target,
      value: await readyValue(target, value, scene.readUpload),
      isSecret: typeof value === "object" && "secret" in value,
    })),
  );
  const button =
    submit === undefined ? null : submit === true ? enterTarget(scene, entries.at(-1)?.target) : lookUp(shown, "field", submit, numbersOf);
  checkValues(entries);
  if (button && !entries.some(({ target }) => mayScriptListen(target.control.element))) checkEnabled(button);

  const done: Element[] = [];
  const settings: Setting[] = [];
  try {
    for (const entry of entries) {
      settings.push(await set(scene, entry, done));
      done.push(entry.target.control.element);
    }
    for (const setting of page.document === shown.document ? settings : []) {
      const objection = setting.objection();
      if (objection) scene.notes.add(objection);
    }
    if (!button) return;
    checkEnabled(stillThere(scene, button, done));
  } catch (error) {
    if (!(error instanceof LecternError) || done.length === 0) throw error;
    const names = entries.slice(0, done.length).map(({ target }) => target.name);
    throw new LecternError(error.code, `${error.message} Already set: ${names.join(", ")}.`, error.quoted);
  }
  const gesture = submit === true || takesText(button.control.kind) ? "enter" : "click";
  await approval(scene, button, gesture);
  await press(scene, button.control.element, gesture === "enter" ? pressEnter : click);
}

async function set(scene: Scene, { target, value, isSecret }: Entry, done: Element[]): Promise<Setting> {
  const { shown, passwords } = scene;
  const { element, kind } = target.control;
  const setting = settingFor(stillThere(scene, target, done), value, isSecret);
  if (kind === "password") passwords.remember(String(value));
  if (setting.clicks) await approval(scene, target, "click");
  const apply = () => press(scene, element, setting.apply);
  if (isSecret) await shown.secrets.typing(String(value), element, () => shown.outline.controls, apply);
  else await apply().then(() => takesText(kind) && shown.secrets.overwritten(element, String(value)));
  if (!shown.secrets.isEmpty) shown.forgetOutline();
  return setting;
}

/** With no values, Enter goes to the field that has the focus. */
function enterTarget({ shown }: Scene, lastSet: Target | undefined): Target {
  if (lastSet) return lastSet;
  const control = shown.outline.controls.find(({ element, kind }) => kind !== "link" && element.matchesState("focus"));
  if (!control)
    throw new LecternError(
      "bad_argument",
      "submit: true presses Enter in the last field set, and none was. Give a value, or a button's number.",
    );
  return { control, name: "the field with the focus" };
}

/** A script may answer a choice by enabling a later field or filling its list, so the check stops at the first choice. */
function checkValues(entries: Entry[]): void {
  for (const { target, value } of entries) {
    settingFor(target, value);
    if (!takesText(target.control.kind) && mayScriptListen(target.control.element)) return;
  }
}

/** Setting one field may make the page remove another, or give its element to another row. */
function stillThere({ page, shown }: Scene, target: Target, done: Element[]): Target {
  const { control, name } = target;
  if (page.document !== shown.document || !control.element.isConnected) throw stale(name);
  if (done.length === 0 || !page.isRunningScripts || done.includes(control.element)) return target;
  // A field with a floating or counting label is still the same field. A button must say what it said.
  if (control.kind !== "button" && !control.row) return target;
  const isOwnRow = done.some((element) => control.row?.element.contains(element));
  if (!findAgain(shown, control, isOwnRow ? isSameButForRow : isSameControl)) throw stale(name);
  return target;
}
