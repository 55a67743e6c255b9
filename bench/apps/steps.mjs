// The steps of an errand, in any driver's tab. docs/testing.md lists them.
import { setTimeout as sleep } from "node:timers/promises";

const MAX_SCROLLS = 100;

async function scrollUntil(tab, step) {
  for (let scrolls = 0; !(await tab.shows(step.until)); scrolls++) {
    if (scrolls === MAX_SCROLLS) throw new Error(`"${step.until}" did not show in ${MAX_SCROLLS} scrolls`);
    await tab.act("scroll", step.in, step.scroll);
  }
}

export async function perform(tab, step, base) {
  if (step.open) return tab.open(new URL(step.open, base).href);
  if (step.fill) return tab.fill(step.fill, step.enter === true);
  if (step.click) return tab.click(step.click, step.nth ?? 0);
  if (step.clickText) return tab.act("click", step.clickText);
  if (step.doubleClick) return tab.act("double_click", step.doubleClick);
  if (step.rightClick) return tab.act("right_click", step.rightClick);
  if (step.hover) return tab.act("hover", step.hover);
  if (step.press) return tab.act("press", step.in, step.press);
  if (step.drag) return tab.act("drag", step.drag, step.to);
  if (step.scroll) return step.until ? scrollUntil(tab, step) : tab.act("scroll", step.in, step.scroll);
  if (step.back) return tab.back();
  if (step.pause) return sleep(step.pause);
  if (step.see) return tab.see(step.see, step.within ?? 0);
  if (step.notSee) return tab.notSee(step.notSee);
  throw new Error("This is not a step. See docs/testing.md.");
}
