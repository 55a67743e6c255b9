// Following and filling.
import { LecternError } from "../../base/errors.ts";
import { isHttp } from "../../engine/url/href.ts";
import { isSameButForRow, isSameControl } from "../../reader/controls/numbering.ts";
import type { NodeId } from "../../reader/page/page-node.ts";
import { closestNode } from "../../reader/page/tree.ts";
import { takesText } from "../../reader/tree/control.ts";
import { findAgain, lookUp, stale, type Target } from "../reading/lookup.ts";
import type { ControlName, TabAction } from "../requests/tab-request.ts";
import type { Gesture } from "./click-description.ts";
import { checkEnabled, settingFor, type Setting } from "./field-values.ts";
import type { Scene } from "./scene.ts";
import { type ReadyValue, readyValue } from "./special-values.ts";

type Fill = Extract<TabAction, { kind: "fill" }>;

interface Entry {
  target: Target;
  value: ReadyValue;
  isSecret: boolean;
}

export async function follow(scene: Scene, link: ControlName): Promise<void> {
  const { driver, shown, notes, numbersOf } = scene;
  const found = lookUp(shown, "link", link, numbersOf);
  const { id, target } = found.control;
  await approval(scene, found, "click");
  if (target && /^(mailto|tel|sms):/.test(target)) {
    notes.add({ text: "That link is an address for another program, and opens no page.", quoted: target });
  }
  if (!shown.file) await driver.click(id);
  else if (target && isHttp(target)) await driver.navigate(target);
  await driver.settle();
}

/** Every argument is checked before anything is done, as far as it can be known beforehand. */
export async function fill(scene: Scene, { values, submit }: Fill): Promise<void> {
  const { driver, shown, numbersOf } = scene;
  const given = values.map(({ field, value }) => ({ target: lookUp(shown, "field", field, numbersOf), value }));
  const entries = await Promise.all(
    given.map(async ({ target, value }) => ({
      target,
      value: await readyValue(target, value, scene.readUpload),
      isSecret: typeof value === "object" && "secret" in value,
    })),
  );
  let button =
    submit === undefined ? null : submit === true ? enterTarget(scene, entries.at(-1)) : lookUp(shown, "field", submit, numbersOf);
  const areHeard = await Promise.all(entries.map(({ target }) => !shown.file && driver.isHeard(target.control.id)));
  checkValues(entries, areHeard);
  if (button && !areHeard.includes(true)) checkEnabled(button);

  const settings: Setting[] = [];
  const done = () => entries.slice(0, settings.length).map(({ target }) => target);
  try {
    for (const entry of entries) settings.push(await set(scene, { ...entry, target: await stillThere(scene, entry.target, done()) }));
    await noteObjections(scene, settings);
    if (!button) return;
    checkEnabled((button = await stillThere(scene, button, done())));
  } catch (error) {
    if (!(error instanceof LecternError) || settings.length === 0) throw error;
    const names = done().map(({ name }) => name);
    throw new LecternError(error.code, `${error.message} Already set: ${names.join(", ")}.`, error.quoted);
  }
  const gesture = submit === true || takesText(button.control.kind) ? "enter" : "click";
  await approval(scene, button, gesture);
  await (gesture === "enter" ? driver.pressEnter(button.control.id) : driver.click(button.control.id));
  await driver.settle();
}

async function set(scene: Scene, { target, value, isSecret }: Entry): Promise<Setting> {
  const { driver, shown } = scene;
  const { id, kind } = target.control;
  const setting = settingFor(target, value, isSecret);
  if (kind === "password") shown.secrets.typedPasswords.remember(String(value));
  if (setting.clicks) await approval(scene, target, "click");
  const afterTyping = isSecret ? shown.secrets.beginTyping(String(value), id, shown.outline.controls) : null;
  try {
    await setting.apply(driver);
    await driver.settle();
  } finally {
    if (!shown.secrets.isEmpty && takesText(kind)) {
      const page = await scene.look();
      const held = page.capture.node(id)?.value;
      if (afterTyping) afterTyping(held, page.outline.controls);
      else if (held === String(value)) shown.secrets.overwritten(id);
      page.forgetOutline();
    }
  }
  return setting;
}

async function noteObjections({ shown, look, notes }: Scene, settings: Setting[]): Promise<void> {
  if ((await look()) !== shown) return;
  for (const setting of settings) {
    const objection = setting.objection(shown.capture);
    if (objection) notes.add(objection);
  }
}

/** The page runs on while a person decides, so afterwards the control must still be what it was. */
async function approval({ shown, look, clicks }: Scene, { control, name }: Target, gesture: Gesture): Promise<void> {
  if (!clicks.isOn) return;
  const before = shown.outline.controls.find(({ id }) => id === control.id) ?? control;
  await clicks.pass(shown, before, gesture, async () => {
    const after = (await look()) === shown && findAgain(shown, before, isSameControl);
    if (!after) throw stale(name);
    return after;
  });
}

/** With no values, Enter goes to the field that has the focus. */
function enterTarget({ shown }: Scene, lastSet: Entry | undefined): Target {
  if (lastSet) return lastSet.target;
  const control = shown.outline.controls.find(({ node, kind }) => kind !== "link" && node.is("focused"));
  if (control) return { control, name: "the field with the focus" };
  throw new LecternError(
    "bad_argument",
    "submit: true presses Enter in the last field set, and none was. Give a value, or a button's number.",
  );
}

/** A script may answer a choice by enabling a later field or filling its list, so the check stops at the first choice that one hears. */
function checkValues(entries: Entry[], areHeard: boolean[]): void {
  for (const [at, { target, value }] of entries.entries()) {
    settingFor(target, value);
    if (!takesText(target.control.kind) && areHeard[at]) return;
  }
}

/** Setting one field may make the page remove another, or give its element to another row. Gives the target as it is now. */
async function stillThere({ driver, shown, look }: Scene, { control, name }: Target, done: Target[]): Promise<Target> {
  const node = (await look()) === shown && shown.capture.node(control.id);
  if (!node) throw stale(name);
  const target = { control: { ...control, node }, name };
  // A field with a floating or counting label is still the same field. A button must say what it said.
  if (done.length === 0 || done.some((each) => each.control.id === control.id) || (control.kind !== "button" && !control.row))
    return target;
  if (!(await driver.isHeard(done.at(-1)!.control.id).catch(() => true))) return target;
  const isInRow = (id: NodeId): boolean => closestNode(shown.capture.node(id), (above) => above.id === control.row?.id) !== null;
  if (!findAgain(shown, control, done.some((each) => isInRow(each.control.id)) ? isSameButForRow : isSameControl)) throw stale(name);
  return target;
}
