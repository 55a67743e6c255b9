// Sets a slider, or a spin button, that a script draws: by the keys that ARIA's patterns give it.
import type { PageNode } from "../../reader/page/page-node.ts";
import type { Control } from "../../reader/tree/control.ts";
import type { Target } from "../reading/lookup.ts";
import type { PlainValue } from "../requests/tab-request.ts";
import type { Setting } from "./field-values.ts";
import { refusal } from "./refusal.ts";
import type { Scene } from "./scene.ts";

const MAX_PRESSES = 400;
/** Long steps first, each as the keys that raise and lower the value. */
const STRIDES = [
  ["PageUp", "PageDown"],
  ["ArrowUp", "ArrowDown"],
  ["ArrowRight", "ArrowLeft"],
];

const numberIn = (node: PageNode | null, name: string): number => parseFloat(node?.attr(`aria-value${name}`) ?? "");

export function isScriptedSlider(node: PageNode): boolean {
  return /^(slider|spinbutton)$/.test(node.attr("role") ?? "") && node.name !== "input" && !node.is("editingHost");
}

/** Throws a LecternError for any other value. An end that is not known is NaN. */
export function numberBetween([least, most]: [number, number], { name }: Target, value: PlainValue): number {
  const wanted = String(value).trim() === "" ? NaN : Number(value);
  if (Number.isFinite(wanted) && !(wanted < least || wanted > most)) return wanted;
  throw refusal(`The value for ${name} must be a number${least <= most ? ` from ${least} to ${most}` : ""}.`);
}

export function sliderSetting(target: Target, value: PlainValue): Setting {
  const { id, node } = target.control;
  const [least, most] = [numberIn(node, "min"), numberIn(node, "max")];
  const wanted = numberBetween([least, most], target, value);

  async function apply({ driver, look }: Scene): Promise<void> {
    let [now, presses] = [numberIn(node, "now"), 0];
    /** Gives how far the value moved. */
    async function press(key: string): Promise<number> {
      await driver.press({ key, held: [] });
      const before = now;
      now = numberIn((await look()).capture.node(id), "now");
      return ++presses < MAX_PRESSES ? Math.abs(now - (before || 0)) : 0;
    }
    await driver.focus({ id });
    if ((await look()).capture.focused?.id !== id) return;
    if (wanted !== now && (wanted === least || wanted === most)) await press(wanted === least ? "Home" : "End");
    for (let [up, down] of STRIDES) {
      let isTurned = false;
      // It stops where one more step would bring it no nearer.
      for (let step = 0; now !== wanted && !(Math.abs(wanted - now) <= step / 2);) {
        const before = now;
        step = await press(wanted < now ? down : up);
        if (!step) break;
        if (!((now - before) * (wanted - before) < 0)) continue;
        // It went the other way, as one does that runs from right to left.
        if (isTurned) break;
        [up, down, isTurned, step] = [down, up, true, 0];
      }
    }
  }

  return {
    apply,
    objection(after) {
      const held = numberIn(after.capture.node(id), "now");
      return held === wanted || Number.isNaN(held)
        ? null
        : { text: `The page left ${target.name} at ${held}. Its keys bring it no nearer.` };
    },
  };
}

export const isHiddenRange = ({ node, branch }: Control): boolean => branch.isConcealed && node.attr("type") === "range";

/** A kit that draws over a hidden input shows any value, but may tell its application only as a gesture ends. So a step away and back follows. */
export function withLastStep({ id, node }: Control, setting: Setting): Setting {
  const before = node.value;
  async function apply(scene: Scene): Promise<void> {
    const { driver, look } = scene;
    const held = async (): Promise<string | undefined> => (await look()).capture.node(id)?.value;
    await setting.apply(scene);
    const wanted = await held();
    if (wanted === before || (await look()).capture.focused?.id !== id) return;
    const isLeast = Number(wanted) <= Number(node.attr("min"));
    for (const key of isLeast ? ["ArrowUp", "ArrowDown"] : ["ArrowDown", "ArrowUp"]) await driver.press({ key, held: [] });
    if ((await held()) !== wanted) await setting.apply(scene);
  }
  return { ...setting, apply };
}
