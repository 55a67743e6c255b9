// Following and filling.
import { bringOnScreen } from "../../engine/css/geometry/scrolling.ts";
import type { Element } from "../../engine/dom/element.ts";
import { LecternError } from "../../engine/errors.ts";
import { click, pressEnter } from "../../engine/html/input/user.ts";
import type { Page } from "../../engine/page.ts";
import { isHttp } from "../../engine/url/href.ts";
import { takesText } from "../../reader/controls/control.ts";
import { isSameButForRow, isSameControl } from "../../reader/controls/numbering.ts";
import type { Gesture } from "./click-description.ts";
import type { ClickGate } from "./click-gate.ts";
import type { ControlName, TabAction, Upload } from "./commands.ts";
import { checkEnabled, settingFor, type Setting } from "./field-values.ts";
import { findAgain, lookUp, stale, type Target } from "./lookup.ts";
import type { Notes } from "./notes.ts";
import type { Passwords } from "./passwords.ts";
import type { ShownPage } from "./shown-page.ts";
import { type ReadyValue, readyValue } from "./special-values.ts";

type Fill = Extract<TabAction, { kind: "fill" }>;

export interface Scene {
  page: Page;
  shown: ShownPage;
  notes: Notes;
  passwords: Passwords;
  numbersOf: string | undefined;
  gate: ClickGate;
  readUpload(path: string): Promise<Upload>;
}

export async function follow(scene: Scene, link: ControlName): Promise<void> {
  const { page, shown, notes, numbersOf } = scene;
  const found = lookUp(shown, "link", link, numbersOf);
  const { element, target } = found.control;
  await approval(scene, found, "click");
  if (target && /^(mailto|tel|sms):/.test(target))
    notes.add({ text: "That link is an address for another program, and opens no page.", quoted: target });
  if (!shown.file) return press(page, element, click);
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

async function press(page: Page, element: Element, action: (element: Element) => void): Promise<void> {
  page.act(() => {
    if (page.agents.size > 0) bringOnScreen(element);
    action(element);
  });
  await page.settle();
}

/** Every argument is checked before anything is done, as far as it can be known beforehand. */
export async function fill(scene: Scene, { values, submit }: Fill): Promise<void> {
  const { page, shown, numbersOf } = scene;
  const given = values.map(({ field, value }) => ({ target: lookUp(shown, "field", field, numbersOf), value }));
  const entries = await Promise.all(
    given.map(async ({ target, value }) => ({ target, value: await readyValue(target, value, scene.readUpload) })),
  );
  const button =
    submit === undefined ? null : submit === true ? enterTarget(scene, entries.at(-1)?.target) : lookUp(shown, "field", submit, numbersOf);
  checkValues(page, entries);
  if (button && (entries.length === 0 || page.agents.size === 0)) checkEnabled(button);

  const done: Element[] = [];
  const settings: Setting[] = [];
  for (const { target, value } of entries) {
    const setting = settingFor(stillThere(scene, target, done), value);
    if (target.control.kind === "password") scene.passwords.remember(String(value));
    if (setting.clicks) await approval(scene, target, "click");
    await press(page, target.control.element, setting.apply);
    done.push(target.control.element);
    settings.push(setting);
  }
  for (const setting of page.document === shown.document ? settings : []) {
    const objection = setting.objection();
    if (objection) scene.notes.add(objection);
  }
  if (!button) return;
  checkEnabled(stillThere(scene, button, done));
  const gesture = submit === true || takesText(button.control.kind) ? "enter" : "click";
  await approval(scene, button, gesture);
  await press(page, button.control.element, gesture === "enter" ? pressEnter : click);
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
function checkValues(page: Page, entries: { target: Target; value: ReadyValue }[]): void {
  for (const { target, value } of entries) {
    settingFor(target, value);
    if (page.agents.size > 0 && !takesText(target.control.kind)) return;
  }
}

/** Setting one field may make the page remove another, or give its element to another row. */
function stillThere({ page, shown }: Scene, target: Target, done: Element[]): Target {
  const { control, name } = target;
  if (page.document !== shown.document || !control.element.isConnected) throw stale(name);
  if (done.length === 0 || page.agents.size === 0 || done.includes(control.element)) return target;
  // A field with a floating or counting label is still the same field. A button must say what it said.
  if (control.kind !== "button" && !control.row) return target;
  const isOwnRow = done.some((element) => control.row?.element.contains(element));
  if (!findAgain(shown, control, isOwnRow ? isSameButForRow : isSameControl)) throw stale(name);
  return target;
}
