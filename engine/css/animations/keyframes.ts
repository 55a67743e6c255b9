// https://drafts.csswg.org/css-animations/#keyframes
import { parseColor } from "../../../base/color.ts";
import { LEAST_OPACITY, MOST_WAITED_SECONDS } from "../../../base/sight.ts";
import type { Element } from "../../dom/element.ts";
import type { ComputedValues } from "../cascade/computed-values.ts";
import { computed } from "../cascade/computed.ts";
import type { ElementStyle } from "../cascade/element-style.ts";
import { ruleIndexOf } from "../cascade/rule-index.ts";
import type { Rule } from "../sheets/rule.ts";
import { splitOnCommas } from "../syntax/scan.ts";

/** What takes longer to go is a toast, and is there to be read. */
export const MOST_FADING_SECONDS = 1;
export const [FIRST_OFFSET, LAST_OFFSET] = [/(^|[\s,])(from|0%)/, /(^|[\s,])(to|100%)/];

/** Whether a CSS animation of the element has a keyframe that changes the physical longhand, and has not ended there. */
export function animatesProperty(style: ElementStyle, property: string): boolean {
  const names = computed(style, "animation-name");
  if (names === "none" || style.values.declared.holds(property)) return false;
  const own = computed(style, property);
  const changes = (name: string) =>
    keyframesNamed(style.element, name).some((frame) => (frame.declarations.deciding(property)?.value ?? own) !== own);
  return splitOnCommas(names).some(changes) && !(property === "opacity" && isAnimatedAway(style));
}

/** Whether an animation soon leaves the element unseen for good, or never shows it. One that follows scrolling does not end. Of several, the last has its way. */
export function isAnimatedAway(style: ElementStyle): boolean {
  const names = computed(style, "animation-name");
  if (names === "none") return false;
  const list = splitOnCommas(names);
  const setting = (property: string): string => settingOf(style.values, property, list.length - 1);
  const frames = keyframesNamed(style.element, list.at(-1)!);
  const hidesAt = (offset: RegExp): boolean => frames.some((frame) => offset.test(frame.prelude) && hides(frame));
  if (frames.every(hides) && hidesAt(FIRST_OFFSET) && hidesAt(LAST_OFFSET)) return true;
  if (setting("timeline") !== "auto") return false;
  const [delay, duration] = [parseFloat(setting("delay")), parseFloat(setting("duration")) || 0];
  const unseenSeconds = delay > 0 && !/backwards|both/.test(setting("fill-mode")) ? 0 : delay + duration * LEAST_OPACITY;
  if (unseenSeconds > MOST_WAITED_SECONDS && setting("direction") === "normal" && hidesAt(FIRST_OFFSET)) return true;
  const seconds = delay + duration * Number(setting("iteration-count"));
  const stays = /forwards|both/.test(setting("fill-mode")) && setting("play-state") === "running" && setting("direction") === "normal";
  return stays && seconds <= MOST_FADING_SECONDS && hidesAt(LAST_OFFSET);
}

/** Whether an animation soon makes the element visible, for good or again and again. */
export function isAnimatedVisible(style: ElementStyle): boolean {
  const names = computed(style, "animation-name");
  return (names === "none" ? [] : splitOnCommas(names)).some((name, at) => {
    const setting = (property: string): string => settingOf(style.values, property, at);
    const shows = (frame: Rule): boolean => frame.declarations.deciding("visibility")?.value === "visible";
    const frames = keyframesNamed(style.element, name).filter(shows);
    const stays =
      /forwards|both/.test(setting("fill-mode")) &&
      setting("direction") === "normal" &&
      frames.some(({ prelude }) => LAST_OFFSET.test(prelude));
    const begins = setting("play-state") === "running" && parseFloat(setting("delay")) <= MOST_WAITED_SECONDS;
    return begins && (stays || (frames.length > 0 && setting("iteration-count") === "infinite"));
  });
}

/** Of the animation at that place in the list of names. */
export function settingOf(values: ComputedValues, property: string, at: number): string {
  const list = splitOnCommas(values.get(`animation-${property}`));
  return list[at % list.length];
}

export function keyframesNamed(element: Element, name: string): readonly Rule[] {
  const indexes = [element.treeRoot, element.nodeDocument].map(ruleIndexOf);
  return indexes.flatMap(({ keyframes }) => keyframes.get(name.replaceAll('"', ""))?.children ?? []);
}

function hides({ declarations }: Rule): boolean {
  const [opacity, visibility, color] = ["opacity", "visibility", "color"].map((name) => declarations.deciding(name)?.value ?? "");
  return parseFloat(opacity) === 0 || visibility === "hidden" || parseColor(color)?.[3] === 0;
}
