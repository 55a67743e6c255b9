// To seem quick, many sites hold their scripts back until the visitor first moves the pointer. A person does so at once, without a thought.
import type { PageNode } from "../../reader/page/page-node.ts";
import { awaitLateWork } from "./late-work.ts";
import type { Waiter } from "./waiting.ts";

/** Of no language, so that the browser passes over it. Those that wait for consent are mostly `text/plain`. */
const HELD_TYPE = /lazy|delay|^(?!\s*(text|application)\/).*script/i;

const isHeld = (script: PageNode): boolean =>
  !script.hasAttr("src") && (script.hasAttr("type") ? HELD_TYPE.test(script.attr("type")!) : script.hasAttr("data-src"));

export async function wakeHeldScripts(waiter: Waiter): Promise<void> {
  const { driver, look } = waiter;
  if (!(await look()).capture.document.elementsNamed("script").some(isHeld)) return;
  await driver.stirPointer();
  await driver.settle();
  await awaitLateWork(waiter);
}
