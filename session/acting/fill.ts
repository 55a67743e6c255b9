// What `web.fill` does.
import { LecternError } from "../../base/errors.ts";
import { isSameButForRow, isSameControl } from "../../reader/controls/numbering.ts";
import { isDisabled } from "../../reader/controls/state.ts";
import type { NodeId } from "../../reader/page/page-node.ts";
import { closestNode } from "../../reader/page/tree.ts";
import { takesText } from "../../reader/tree/control.ts";
import { findAgain, lookUp, stale, type Target } from "../reading/lookup.ts";
import type { TabAction } from "../requests/tab-request.ts";
import { approval } from "./approval.ts";
import { checkEnabled, mayWaitForFocus, settingFor, type Setting } from "./field-values.ts";
import { leaveFor, leaveLast } from "./leaving.ts";
import { checkReachable } from "./obstacles.ts";
import { refusal } from "./refusal.ts";
import type { Scene } from "./scene.ts";
import { type ReadyValue, readyValue } from "./special-values.ts";
import { aimOf, spotToPress } from "./targets.ts";

type Fill = Extract<TabAction, { kind: "fill" }>;

interface Entry {
  target: Target;
  value: ReadyValue;
  isSecret: boolean;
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
  if (button && !areHeard.includes(true) && (shown.file || !(await driver.isHeard(button.control.id)))) checkEnabled(button);
  const first = entries[0]?.target ?? button;
  if (first) await checkReachable(scene, aimOf(first));
  const before = shown.outline;
  // A field that the page itself has focused, such as a cell's editor, may be gone once it is left.
  const last = entries.at(-1)?.target.control;
  const toLeave = last?.node.is("focused") ? undefined : last;

  const settings: Setting[] = [];
  const done = () => entries.slice(0, settings.length).map(({ target }) => target);
  try {
    for (const entry of entries) settings.push(await set(scene, { ...entry, target: await readied(scene, entry.target, done()) }));
    if (!button && toLeave) await leaveLast(scene, toLeave, before);
    await noteObjections(scene, settings);
    if (!button) return;
    await leaveFor(scene, (await stillThere(scene, button, done())).control);
    checkEnabled((button = await stillThere(scene, button, done())));
    if (entries.length > 0 && submit !== true) await checkReachable(scene, aimOf(button));
  } catch (error) {
    if (!(error instanceof LecternError) || settings.length === 0) throw error;
    const names = done().map(({ name }) => name);
    throw new LecternError(error.code, `${error.message} Already set: ${names.join(", ")}.`, error.quoted);
  }
  // A field that was just typed in has had its click.
  const gesture =
    submit === true || (takesText(button.control.kind) && done().some(({ control }) => control.id === button.control.id))
      ? "enter"
      : "click";
  await approval(scene, button, gesture);
  if (gesture === "enter") await driver.focus({ id: button.control.id }).then(() => driver.press({ key: "Enter", held: [] }));
  else await driver.point(spotToPress(aimOf(button)), "click");
  await driver.settle();
}

/** Gives the target as it is once the page has had every chance to make it ready for a value. */
async function readied(scene: Scene, given: Target, done: Target[]): Promise<Target> {
  const { driver } = scene;
  let target = await stillThere(scene, given, done);
  if (isDisabled(target.control.node)) {
    await leaveFor(scene, target.control);
    target = await stillThere(scene, given, done);
  }
  if (!mayWaitForFocus(target) || !(await driver.isHeard(target.control.id))) return target;
  await driver.point({ id: target.control.id }, "click");
  await driver.settle();
  return stillThere(scene, given, done);
}

async function set(scene: Scene, { target, value, isSecret }: Entry): Promise<Setting> {
  const { driver, shown } = scene;
  const { id, kind } = target.control;
  const setting = settingFor(target, value, isSecret);
  if (kind === "password") shown.secrets.typedPasswords.remember(String(value));
  if (setting.clicks) await approval(scene, target, "click");
  const afterTyping = isSecret ? shown.secrets.beginTyping(String(value), id, shown.outline.controls) : null;
  try {
    await setting.apply(scene);
    await driver.settle();
  } finally {
    if (!shown.secrets.isEmpty && takesText(kind)) {
      const page = await scene.look();
      const held = page.capture.node(id)?.value;
      if (afterTyping) afterTyping(held, page.outline.controls);
      else if (held === String(value)) shown.secrets.overwritten(id, held);
      page.forgetOutline();
    }
  }
  return setting;
}

async function noteObjections({ shown, look, notes }: Scene, settings: Setting[]): Promise<void> {
  if ((await look()) !== shown) return;
  for (const setting of settings) {
    const objection = setting.objection(shown);
    if (objection) notes.add(objection);
  }
}

/** With no values, Enter goes to the field that has the focus. */
function enterTarget({ shown, leftField }: Scene, lastSet: Entry | undefined): Target {
  if (lastSet) return lastSet.target;
  const { controls } = shown.outline;
  const control = controls.find(({ node, kind }) => kind !== "link" && node.is("focused")) ?? controls.find(({ id }) => id === leftField);
  if (control) return { control, name: "the field with the focus" };
  throw refusal("submit: true presses Enter in the last field set, and none was. Give a value, or a button's number.");
}

/** A script may answer a choice by enabling a later field or filling its list, so the check stops at the first choice that one hears. */
function checkValues(entries: Entry[], areHeard: boolean[]): void {
  for (const [at, { target, value }] of entries.entries()) {
    const mayChange = areHeard[at] && (mayWaitForFocus(target) || isDisabled(target.control.node));
    if (!mayChange) settingFor(target, value);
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
