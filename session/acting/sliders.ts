// Sets a slider, or a spin button, that is no input: by the keys that ARIA's patterns give it.
import type { PageNode } from "../../reader/page/page-node.ts";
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

export function sliderSetting({ control: { id, node }, name }: Target, value: PlainValue): Setting {
  const wanted = String(value).trim() === "" ? NaN : Number(value);
  const [least, most] = [numberIn(node, "min"), numberIn(node, "max")];
  if (!Number.isFinite(wanted) || wanted < least || wanted > most) {
    throw refusal(`The value for ${name} must be a number${least <= most ? ` from ${least} to ${most}` : ""}.`);
  }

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
      return held === wanted || Number.isNaN(held) ? null : { text: `The page left ${name} at ${held}. Its keys bring it no nearer.` };
    },
  };
}
