// Gives container queries their containers' real sizes.
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { isElement } from "../../dom/node-types.ts";
import { flatChildren } from "../../dom/slots.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { contentRectOf } from "../../layout/position/location.ts";
import { boxOf } from "../../layout/queries.ts";
import { flowValuesOf } from "../cascade/computed.ts";
import { styleOf } from "../cascade/element-style.ts";
import { ruleIndexOf } from "../cascade/rule-index.ts";
import { containersOf, resizeContainer } from "../conditions/containers.ts";

/** Each may size the containers within those of the one before. */
const MAX_ROUNDS = 4;

const fittingOf = perDocument(() => ({ version: -1 }));

export function fitContainers(document: Document): void {
  const fitting = fittingOf(document);
  if (fitting.version === document.contentVersion || !(document.hasShadowRoots || ruleIndexOf(document).hasContainerRules)) return;
  const containers = containersOf(document);
  for (let round = 0, hasChanged = true; hasChanged && round < MAX_ROUNDS; round++) {
    matchAllRules(document);
    for (const element of containers.keys()) if (!element.isConnected) containers.delete(element);
    const measured = [...containers.keys()].flatMap((element) => {
      const box = boxOf(element);
      return box ? [{ element, size: contentRectOf(box) }] : [];
    });
    hasChanged = measured.filter(({ element, size }) => resizeContainer(element, size)).length > 0;
  }
  fitting.version = document.contentVersion;
}

/** The cascade is lazy, and knows of a container only once a rule has asked about it. */
function matchAllRules({ documentElement }: Document): void {
  const pending: Element[] = documentElement ? [documentElement] : [];
  for (let element; (element = pending.pop());) {
    if (flowValuesOf(styleOf(element)).display === "none") continue;
    for (const child of flatChildren(element)) if (isElement(child)) pending.push(child);
  }
}
