// What `web.act` does with the mouse and the keyboard.
import { isHttp } from "../../engine/url/href.ts";
import { isEmbeddedFile } from "../../reader/controls/embedded-files.ts";
import type { PageNode } from "../../reader/page/page-node.ts";
import { closestNode, descendantText, isNode } from "../../reader/page/tree.ts";
import { oneLine } from "../../reader/text/words.ts";
import type { Modifier, Pointing } from "../driver/page-driver.ts";
import { lookUp } from "../reading/lookup.ts";
import type { ControlName, TabAction } from "../requests/tab-request.ts";
import { approval } from "./approval.ts";
import { checkEnabled } from "./field-values.ts";
import { parseKeys, parseModifiers, typedBy } from "./keys.ts";
import { leaveFor } from "./leaving.ts";
import { checkReachable } from "./obstacles.ts";
import { pressKeys } from "./pressing.ts";
import { refusal } from "./refusal.ts";
import type { Scene } from "./scene.ts";
import { parseWay, scroll } from "./scrolling.ts";
import { type Aim, aimOf, findTarget, findWay, isNumbered, spotToPress } from "./targets.ts";

type Act = Extract<TabAction, { kind: "act" }>;

export async function follow(scene: Scene, link: ControlName): Promise<void> {
  await point(scene, aimOf(lookUp(scene.shown, "link", link, scene.numbersOf)), "click", []);
  await scene.driver.settle();
}

export async function act(scene: Scene, { action, target, value }: Act): Promise<void> {
  const { driver, shown, numbersOf } = scene;
  const text = value === undefined ? undefined : String(value);
  const needed = (given: ControlName | undefined, what: string): ControlName => {
    if (given !== undefined) return given;
    throw refusal(`${action} needs ${what}: a field such as "f3", a link's number, a label, or words on the page.`);
  };
  const aim = (): Aim => findTarget(shown, needed(target, "a target"), numbersOf);
  const optional = (): Aim | undefined => (target === undefined ? undefined : aim());
  if (action === "reload" || action === "forward") {
    if (target !== undefined || value !== undefined) throw refusal(`${action} takes no target and no value.`);
    await driver[action]();
  } else if (shown.file && action !== "click") throw refusal("The session shows a file, which is all there. Read its parts with web.read.");
  else if (action === "press") await press(scene, optional(), text ?? "");
  else if (action === "scroll") await scroll(scene, optional(), parseWay(text));
  else if (action === "drag") await drag(scene, aim(), needed(value, "where to drop it as its value"));
  else await point(scene, aim(), action, parseModifiers(text ?? ""));
  await driver.settle();
}

async function point(scene: Scene, aim: Aim, how: Pointing, held: Modifier[]): Promise<void> {
  const { driver, shown, notes, look } = scene;
  const { id, kind, target } = aim.control;
  await checkReachable(scene, aim);
  if (how !== "hover" && kind !== "link" && !shown.file) {
    await leaveFor(scene, aim.control);
    const node = (await look()) === shown && shown.capture.node(id);
    if (node) checkEnabled({ ...aim, control: { ...aim.control, node } });
  }
  // A page may act on any button's press, so a right click counts as a click.
  if (how !== "hover") await approval(scene, aim, how === "double_click" ? how : "click");
  if (how === "click" && target && /^(mailto|tel|sms):/.test(target)) {
    notes.add({ text: "That link is an address for another program, and opens no page.", quoted: target });
  }
  const tooltip = how === "hover" && tooltipOf(aim.node);
  if (tooltip) notes.add({ text: "The browser shows a tooltip there.", quoted: tooltip });
  if (!shown.file && !(how === "click" && isEmbeddedFile(aim.control))) await driver.point(spotToPress(aim), how, held);
  else if (target && isHttp(target)) await driver.navigate(target);
}

function tooltipOf(node: PageNode): string {
  const titleIn = (each: PageNode) => each.children().find((child) => isNode(child) && child.name === "title") as PageNode | undefined;
  const owner = closestNode(node, (each) => each.hasAttr("title") || (each.isInSvg && titleIn(each) !== undefined));
  return owner ? oneLine(owner.attr("title") ?? descendantText(titleIn(owner)!)) : "";
}

async function press(scene: Scene, aim: Aim | undefined, keys: string): Promise<void> {
  const { driver, shown, leftField } = scene;
  const chords = parseKeys(keys);
  shown.secrets.agentWrote([typedBy(chords)]);
  if (aim) {
    // Escape is how one gets rid of what is in the way.
    if (chords[0].key !== "Escape") await checkReachable(scene, aim);
    // Words in a label stand for its field.
    await driver.focus(aim.node.labelledField ? { id: aim.control.id } : aim.spot);
    // An editor that draws its own text takes the focus only when it is clicked.
    const isWords = !isNumbered(shown, aim.control);
    if ((await scene.look()) === shown && isWords && !shown.capture.focused && chords[0].key !== "Escape")
      await point(scene, aim, "click", []);
  } else if (leftField !== null && !shown.capture.focused && shown.capture.node(leftField)) await driver.focus({ id: leftField });
  await pressKeys(scene, chords);
}

async function drag(scene: Scene, dragged: Aim, place: ControlName): Promise<void> {
  const [from, to] = findWay(scene.shown, dragged, place, scene.numbersOf);
  if (from.node.document.origin !== to.node.document.origin)
    throw refusal("Nothing can be dragged into a frame of another site, or out of one.");
  if (JSON.stringify(from.spot) === JSON.stringify(to.spot)) throw refusal("The target and the place to drop it are the same.");
  await checkReachable(scene, from);
  await checkReachable(scene, to);
  await approval(scene, to, { from: from.control });
  await scene.driver.drag(from.spot, to.spot);
}
