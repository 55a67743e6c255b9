// An animation that fills forwards leaves its box as its last keyframe has it. https://drafts.csswg.org/css-animations/#animation-fill-mode
import type { Element } from "../../dom/element.ts";
import type { ComputedValues } from "../cascade/computed-values.ts";
import type { DeclaredValues } from "../cascade/declared-values.ts";
import { DeclarationBlock } from "../properties/declaration-block.ts";
import type { Rule } from "../sheets/rule.ts";
import { splitOnCommas } from "../syntax/scan.ts";
import { FIRST_OFFSET, keyframesNamed, LAST_OFFSET, MOST_FADING_SECONDS, settingOf } from "./keyframes.ts";

/** What fades is judged by the reader, which keeps a toast that is on its way out. */
const FADING = /^(opacity|visibility|color|filter|display|animation.*)$/;
/** For a motion from one place to another. One that stops on the way, or starts late, shows something that is there to be read. */
const MOST_MOVING_SECONDS = 3;

const known = new WeakMap<ComputedValues, DeclaredValues | null>();

/** The declarations behind `values`, with what its animations hold in place. Null if they hold nothing. */
export function declaredAtEnd(values: ComputedValues, element: Element): DeclaredValues | null {
  if (!known.has(values)) {
    const declarations = lastFramesOf(values, element).flatMap((frame) => frame.declarations.declarations);
    const held = new DeclarationBlock();
    for (const { name, value } of declarations) if (!FADING.test(name)) held.set(name, value, false);
    known.set(values, held.declarations.length > 0 ? values.declared.holding(held) : null);
  }
  return known.get(values)!;
}

function lastFramesOf(values: ComputedValues, element: Element): Rule[] {
  return splitOnCommas(values.get("animation-name")).flatMap((name, at) => {
    const setting = (property: string): string => settingOf(values, property, at);
    if (!/forwards|both/.test(setting("fill-mode")) || setting("play-state") !== "running" || setting("timeline") !== "auto") return [];
    const frames = keyframesNamed(element, name);
    const [delay, count, direction] = [parseFloat(setting("delay")), Number(setting("iteration-count")), setting("direction")];
    const isDirect = frames.every(({ prelude }) => /^(from|to|0%|100%)$/.test(prelude));
    const seconds = delay + (parseFloat(setting("duration")) || 0) * count;
    if (!Number.isInteger(count) || delay > MOST_FADING_SECONDS || seconds > (isDirect ? MOST_MOVING_SECONDS : MOST_FADING_SECONDS))
      return [];
    const endsBackwards = direction.endsWith("reverse") !== (direction.startsWith("alternate") && count % 2 === 0);
    return frames.filter(({ prelude }) => (endsBackwards ? FIRST_OFFSET : LAST_OFFSET).test(prelude));
  });
}
